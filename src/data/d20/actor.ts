import { canConcentrate, suggestedDifficulty } from "../../rules/d20/concentration.ts";
import { D20 } from "../../rules/d20/roll.ts";
import * as values from "../../rules/d20/values.ts";
import type { Pool, PoolName } from "../../rules/pools.ts";
import { type Bar, type RuleSet, sum, type Term, term, type Test } from "../../rules/test.ts";
import { derivedId } from "../../rules/text.ts";
import { ActorData, type Occasion, type Strike } from "../actor.ts";
import type { Choices } from "../choices.ts";
import * as field from "../fields.ts";
import type { SpellData } from "../spell.ts";
import type { ActorState, Check } from "../state.ts";
import { D20Armour, D20Weapon } from "./items.ts";
import { D20Spell } from "./spell.ts";
import * as tests from "./tests.ts";

const BONUSES = ["defence", "attack", "save", "concentration", "absorb"] as const;
const DEFAULT_HEALTH = 10;

/** An NPC, and all that a character has in common with one. */
export class D20Actor extends ActorData {
  declare attributes: values.Scores;
  declare bonuses: Record<(typeof BONUSES)[number], number>;
  declare specialisations: { name: string; points: number }[];
  declare skills: { name: string; points: number; attribute: values.Attribute }[];
  declare concentration: { trained: boolean; points: number; attribute: values.Attribute };
  declare defence: number;

  static override defineSchema(): field.Schema {
    const attribute = (initial: values.Attribute): field.Field => field.choice(values.ATTRIBUTES, initial);
    return {
      ...super.defineSchema(),
      attributes: field.groupOf(values.ATTRIBUTES, () => field.integer(10, 0)),
      bonuses: field.groupOf(BONUSES, () => field.integer(0)),
      specialisations: field.list(field.group({ name: field.text(), points: field.integer(1) })),
      skills: field.list(
        field.group({ name: field.text(), points: field.integer(1), attribute: attribute("int") }),
      ),
      concentration: field.group({
        trained: field.flag(),
        points: field.integer(0, 0),
        attribute: attribute("con"),
      }),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.health.max ??= DEFAULT_HEALTH;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.defence = values.BASE_DEFENCE + sum(this.armourTerms) + this.bonuses.defence;
    this.concentration.trained ||= this.concentration.points > 0;
    this.settlePool(this.health);
  }

  get armourTerms(): Term[] {
    return this.parent.items.contents.flatMap(({ name, system }) =>
      system instanceof D20Armour && system.equipped ? [term("MAGIA.Term.armour", system.defence, name)] : [],
    );
  }

  get rules(): RuleSet {
    return D20;
  }

  get pools(): Partial<Record<PoolName, Pool>> {
    return { health: this.health };
  }

  get formulaValues(): Record<string, number> {
    return Object.fromEntries(values.ATTRIBUTES.map((key) => [key, values.modifier(this.attributes[key])]));
  }

  get initiative(): { formula: string; tieBreaks: number[] } {
    const dex = values.modifier(this.attributes.dex);
    return { formula: `1d20 ${dex < 0 ? "-" : "+"} ${Math.abs(dex)}`, tieBreaks: [this.attributes.dex] };
  }

  get conditions(): string[] {
    return this.health.value === 0 ? ["unconscious"] : [];
  }

  get offeredChoices(): (keyof Choices)[] {
    return ["bonus"];
  }

  canBeHealed(): boolean {
    return true;
  }

  obstacleToCasting(): null {
    return null;
  }

  spellTest(spell: SpellData, choices: Choices): Test | null {
    return spell instanceof D20Spell ? tests.spellTest(this, spell, choices) : null;
  }

  strike({ system }: Item.Implementation, choices: Choices): Strike | null {
    return system instanceof D20Weapon ? tests.strike(this, system, choices) : null;
  }

  /** `skill` is an index into `skills`, or an attribute rolled alone. */
  skillTest(skill: string, choices: Choices): Test | null {
    return tests.skillTest(this, skill, choices);
  }

  checkTest(check: Check, choices: Choices): Test {
    return tests.concentrationTest(this, check.difficulty, choices);
  }

  bar({ against, save, halves, ignoresArmour }: Test): Bar {
    return {
      defence: against ? this.defence - (ignoresArmour ? sum(this.armourTerms) : 0) : null,
      save: values.isAttribute(save) ? values.psychicSave(this.attributes, save) + this.bonuses.save : null,
      halves,
      strict: false,
    };
  }

  /** A ward is no armour, so nothing ignores it. */
  soak(): number {
    return Math.max(0, this.bonuses.absorb);
  }

  afterLoss(state: ActorState, name: PoolName, lost: number, occasion: Occasion): ActorState {
    return name === "health" ? this.interrupted(state, "wound", lost, occasion) : state;
  }

  /** D8. Each interruption is a check of its own. */
  interrupted(state: ActorState, cause: Check["cause"], amount: number, occasion: Occasion): ActorState {
    if (!state.ongoing || state.ongoing.end) return state;
    if (!canConcentrate(this.concentration.trained, state.pools.health ?? 0)) {
      return { ...state, checks: [], ongoing: { ...state.ongoing, end: "lost" } };
    }
    const id = derivedId(occasion.id, cause);
    const confirmed = cause === "narrator";
    const difficulty = confirmed ? amount : suggestedDifficulty(cause, amount);
    const secret = occasion.secret || state.ongoing.secret;
    const check: Check = {
      id,
      kind: "concentration",
      cause,
      amount,
      difficulty,
      confirmed,
      card: id,
      secret,
    };
    return { ...state, checks: [...state.checks, check] };
  }
}

export class D20Character extends D20Actor {
  override get isCharacter(): boolean {
    return true;
  }
}
