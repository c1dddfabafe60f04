import type { Pool, PoolName } from "../../rules/pools.ts";
import { type Bar, NO_BAR, type RuleSet, type Test } from "../../rules/test.ts";
import { derivedId } from "../../rules/text.ts";
import { canPay, isDizzy } from "../../rules/ysystem/power.ts";
import { YSYSTEM } from "../../rules/ysystem/roll.ts";
import { isSkill, type Skill, SKILLS } from "../../rules/ysystem/skills.ts";
import * as values from "../../rules/ysystem/values.ts";
import { resistance, thresholdsCrossed } from "../../rules/ysystem/wounds.ts";
import { ActorData, type Occasion, type Strike } from "../actor.ts";
import type { Choices } from "../choices.ts";
import * as field from "../fields.ts";
import type { SpellData } from "../spell.ts";
import type { ActorState, Check } from "../state.ts";
import { YsystemArmour, YsystemWeapon } from "./items.ts";
import { YsystemSpell } from "./spell.ts";
import * as tests from "./tests.ts";

/** Y2: the two names of the special skill. */
export const CASTING_SKILLS = ["magic", "psionics"] as const;

export function ysystemSchema(castingDice: number): field.Schema {
  return {
    ...ActorData.defineSchema(),
    attributes: field.groupOf(values.ATTRIBUTES, () => field.integer(0)),
    skills: field.groupOf(Object.keys(SKILLS), () => field.integer(1, 0, 10)),
    casting: field.group({
      dice: field.integer(castingDice, 0, 10),
      skill: field.choice(CASTING_SKILLS, "magic"),
    }),
    health: field.pool({ die: field.integer(6, 0, 6) }),
    power: field.pool(),
    defences: field.groupOf(values.DEFENCES, () => field.optionalInteger()),
    bonuses: field.groupOf([...values.DEFENCES, "armour", "dice"], () => field.integer(0)),
    profession: field.text(),
  };
}

/** A PNJ, and all that a PJ has in common with one. A stored maximum or defence is one that was typed over. */
export class YsystemActor extends ActorData {
  declare attributes: values.Attributes;
  declare skills: Record<Skill, number>;
  declare casting: { dice: number; skill: (typeof CASTING_SKILLS)[number] };
  declare health: Pool & { die: number };
  declare power: Pool;
  declare defences: Record<values.Defence, number>;
  declare bonuses: Record<values.Defence | "armour" | "dice", number>;
  declare profession: string;

  static override defineSchema(): field.Schema {
    return ysystemSchema(0);
  }

  /** The maxima are set before effects apply, so a spell that raises an attribute gives no Salud or Power. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.health.max ??= values.maxHealth(this.attributes, this.health.die);
    this.power.max ??= values.maxPower(this.attributes, this.casting.dice);
    if (this.casting.dice === 0) this.power.max = 0;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const byFormula = values.defences(this.attributes, this.skills.athletics);
    for (const key of values.DEFENCES)
      this.defences[key] = (this.defences[key] ?? byFormula[key]) + this.bonuses[key];
    this.defences.agility += this.worn("shield");
    this.settlePool(this.health);
    this.settlePool(this.power);
  }

  /** The level of the best armour, or shield, in use. */
  worn(kind: YsystemArmour["kind"]): number {
    const levels = this.parent.items.map(({ system }) =>
      system instanceof YsystemArmour && system.equipped && system.kind === kind ? system.level : 0,
    );
    return Math.max(0, ...levels);
  }

  get rules(): RuleSet {
    return YSYSTEM;
  }

  get pools(): Partial<Record<PoolName, Pool>> {
    return { health: this.health, power: this.power };
  }

  get formulaValues(): Record<string, number> {
    return this.attributes;
  }

  get initiative(): { formula: string; tieBreaks: number[] } {
    const { des, int, per } = this.attributes;
    const formula = `1d6 ${des + int < 0 ? "-" : "+"} ${Math.abs(des + int)}`;
    return { formula, tieBreaks: [des, int, per, this.defences.agility] };
  }

  get isDizzy(): boolean {
    return isDizzy(this.power.value, this.casting.dice);
  }

  get conditions(): string[] {
    return [...(this.isDizzy ? ["dizzy"] : []), ...(this.health.value === 0 ? ["dead"] : [])];
  }

  canBeHealed({ pools }: ActorState): boolean {
    return pools.health !== 0;
  }

  get offeredChoices(): (keyof Choices)[] {
    return ["extraDice", "bonus", "profession", "helpers"];
  }

  obstacleToCasting(cost: number, fullCost: boolean): string | null {
    if (this.casting.dice === 0) return "MAGIA.Refusal.noSkill";
    if (canPay(this.power.value, cost, fullCost)) return null;
    return this.power.value === 0 ? "MAGIA.Refusal.noPower" : "MAGIA.Refusal.littlePower";
  }

  spellTest(spell: SpellData, choices: Choices): Test | null {
    return spell instanceof YsystemSpell ? tests.spellTest(this, spell, choices) : null;
  }

  strike({ system }: Item.Implementation, choices: Choices): Strike | null {
    return system instanceof YsystemWeapon ? tests.strike(this, system, choices) : null;
  }

  skillTest(skill: string, choices: Choices): Test | null {
    return isSkill(skill) ? tests.skillTest(this, skill, choices) : null;
  }

  checkTest(check: Check, choices: Choices): Test {
    return tests.resistanceTest(this, check, choices);
  }

  bar({ against }: Test, strict: boolean): Bar {
    const key = values.DEFENCES.find((each) => each === against);
    return key ? { ...NO_BAR, defence: this.defences[key], strict } : NO_BAR;
  }

  soak(ignoresArmour: boolean): number {
    return ignoresArmour ? 0 : Math.max(0, this.worn("armour") + this.bonuses.armour);
  }

  /** Each threshold asks for one Resistencia roll a game night. The dead roll nothing. */
  afterLoss(state: ActorState, name: PoolName, lost: number, { id, card, secret }: Occasion): ActorState {
    if (name !== "health" && name !== "stability") return state;
    if (state.pools.health === 0) {
      return {
        ...state,
        checks: [],
        ongoing: this.activeCasting ? { ...this.activeCasting, end: "lost" } : state.ongoing,
      };
    }
    const left = state.pools[name] ?? 0;
    const crossed = thresholdsCrossed(left + lost, left).filter(
      (at) => !state.marks.includes(`${name}:${at}`),
    );
    const kind = name === "health" ? "physical" : "mental";
    const difficulty = resistance(kind, this.attributes);
    const checks = crossed.map((amount): Check => {
      const own = derivedId(id, name, amount);
      return {
        id: own,
        kind,
        cause: "wound",
        amount,
        difficulty,
        confirmed: true,
        card: card ?? own,
        secret,
      };
    });
    const marks = crossed.map((at) => `${name}:${at}`);
    return { ...state, checks: [...state.checks, ...checks], marks: [...state.marks, ...marks] };
  }

  /** Y9: there is no roll, and only the GM breaks a casting. */
  interrupted(state: ActorState, cause: Check["cause"]): ActorState {
    if (cause !== "narrator" || !state.ongoing || state.ongoing.end) return state;
    return { ...state, ongoing: { ...state.ongoing, end: "lost" } };
  }
}
