import { isCreature } from "../../data/lasting.ts";
import type { SpellData } from "../../data/spell.ts";
import { changeKinds, lasts } from "../../rules/changes.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { BaseRoll } from "../../rules/modifiers.ts";
import { itemFacts } from "../cards/post.ts";
import { effectsOf } from "../lasting/lasting.ts";
import { isAvailable } from "../summons/sources.ts";
import { asTarget, type Target, targetName } from "../targeting/targets.ts";
import { nameOf, requireCarried, requireOwned, tokenOf } from "../world/actors.ts";
import { type Formula, readyFormula } from "../world/dice.ts";
import { Refusal } from "../world/refusal.ts";
import { Attempt, type Facts } from "./attempt.ts";

/** What casting a spell and using a store of it, such as a potion, have in common. */
export abstract class Spellwork<System extends SpellData = SpellData> extends Attempt {
  constructor(
    readonly item: Item.Implementation,
    override readonly spell: System,
    protected readonly identity: string,
  ) {
    super(requireOwned(item.parent));
  }

  /** Whether the spell takes effect now, rather than being stored or begun. */
  get landsNow(): boolean {
    return this.isDecidedNow;
  }

  protected get baseRoll(): BaseRoll {
    const roll = this.actor.system.spellRoll(this.spell);
    if (!roll) throw new Refusal("MAGIA.Refusal.otherRuleSet", { name: this.item.name });
    return roll;
  }

  /** The facts of any card that carries this spell. */
  protected get spellFacts(): Omit<Facts, "kind"> {
    const { item, spell, identity } = this;
    return { ...itemFacts(item), spell: { ...spell.toObject() }, identity, pierces: spell.ignoresArmour };
  }

  /** A spell that only calls creatures is aimed at nobody. */
  override get takesTargets(): boolean {
    const { summons, effects } = this.spell;
    const onlyCreatures = summons.length > 0 && summons.every(isCreature) && effects.length === 0;
    return this.landsNow && !onlyCreatures;
  }

  /** A spell that harms nobody lands on its caster when nobody is targeted. */
  override get targets(): Target[] {
    const aimed = super.targets;
    const toSelf = !this.takesTargets || !(this.spell.isHarmful || this.aimsArea);
    return aimed.length === 0 && this.landsNow && toSelf ? [asTarget(this.actor)] : aimed;
  }

  protected override get formulas(): Formula[] {
    const { effects, rules } = this.spell;
    const once = this.landsNow ? effects.filter((change) => !lasts(rules.id, change)) : [];
    return once.map(({ kind, value }) => ({ kind, formula: value }));
  }

  override checkActor(): void {
    super.checkActor();
    const { spell, actor } = this;
    requireCarried(this.item);
    const [problem] = spell.problems;
    if (problem) throw new Refusal(problem.key, { ...LIMITS, value: problem.value });
    const values = this.facts.values ?? actor.system.formulaValues;
    for (const { kind, value } of spell.effects) {
      if (changeKinds.get(spell.rules.id, kind)?.input.type === "formula") readyFormula(value, values);
    }
    const missing = spell.summons.find((summon) => !isAvailable(summon, spell.rules.id));
    if (missing) throw new Refusal("MAGIA.Refusal.noSummons", { name: missing.name });
    if (spell.summons.some(isCreature) && this.landsNow && !tokenOf(actor)) {
      throw new Refusal("MAGIA.Refusal.noToken", { name: nameOf(actor) });
    }
    if (spell.rules !== actor.system.rules)
      throw new Refusal("MAGIA.Refusal.otherRuleSet", { name: this.item.name });
  }

  override check(): void {
    super.check();
    const affected =
      this.spell.noRecast && this.targets.find(({ actor }) => effectsOf(actor, this.identity).length > 0);
    if (affected) throw new Refusal("MAGIA.Refusal.stillAffected", { name: targetName(affected) });
  }
}
