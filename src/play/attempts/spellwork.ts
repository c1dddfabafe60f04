import { type Being, isBeing } from "../../data/actor.ts";
import { isCreature } from "../../data/lasting.ts";
import type { SpellData } from "../../data/spell.ts";
import { changeForm } from "../../rules/changes.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Bar, Test } from "../../rules/test.ts";
import { effectAt, nameOf, tokenOf } from "../actors.ts";
import { barOf, dispelBar, soleDispel } from "../bars.ts";
import type { Formula } from "../dice.ts";
import { effectsOf, runningSpells } from "../effects.ts";
import { oddsOf } from "../outlook.ts";
import { Refusal } from "../refusal.ts";
import { asTarget, type Target, targetName } from "../targets.ts";
import { Attempt } from "./attempt.ts";

export interface Dispellable {
  effect: ActiveEffect.Implementation;
  on: Target;
}

/** What casting a spell and using a dose of it have in common. */
export abstract class Spellwork extends Attempt {
  /** D9: the UUID of the effect chosen; by default, the first on offer. */
  dispelChoice = "";

  constructor(
    actor: Being,
    override readonly spell: SpellData,
    protected readonly identity: string,
  ) {
    super(actor);
  }

  /** Whether the spell takes effect now, rather than being brewed or begun. */
  abstract get landsNow(): boolean;

  /** A spell that only calls creatures is aimed at nobody. */
  override get takesTargets(): boolean {
    const { summons, changes, damage, healing } = this.spell;
    const onlyCreatures =
      summons.length > 0 && summons.every(isCreature) && !changes.length && !damage && !healing;
    return this.landsNow && !onlyCreatures;
  }

  private get recipients(): Target[] {
    const aimed = super.targets;
    const toSelf = !this.takesTargets || !(this.spell.isHarmful || this.aimsArea);
    return aimed.length === 0 && this.landsNow && toSelf ? [asTarget(this.actor)] : aimed;
  }

  /** The running spells on the targets, newest first, and the spells that keep them here if they are summons. */
  get dispellables(): Dispellable[] {
    if (!this.spell.traits.dispels) return [];
    return this.recipients.flatMap((on) => {
      const holder = effectAt(on.token?.flags.magia?.summoned?.effect ?? "");
      const running = runningSpells(on.actor).filter(({ lasting }) => !lasting.secret || on.actor.isOwner);
      const effects = running.map(({ effect }) => effect).reverse();
      return (holder ? [holder, ...effects] : effects).map((effect) => ({ effect, on }));
    });
  }

  get dispelled(): Dispellable | null {
    const offered = this.dispellables;
    return offered.find(({ effect }) => effect.uuid === this.dispelChoice) ?? offered[0] ?? null;
  }

  /** To dispel a summoned creature is to end an effect on its summoner, who stands in for it. */
  override get targets(): Target[] {
    const dispelled = this.dispelled;
    const bearer: unknown = dispelled?.effect.parent;
    if (!dispelled || !isBeing(bearer) || bearer === dispelled.on.actor) return this.recipients;
    const others = this.recipients.filter(({ actor }) => actor !== bearer);
    return others.map((target) =>
      target.actor === dispelled.on.actor ? { ...target, actor: bearer } : target,
    );
  }

  /** D8: it is aimed at someone whose casting it can disrupt. */
  get counters(): boolean {
    return (
      Boolean(this.spell.traits.disrupts) && this.targets.some(({ actor }) => actor.system.activeCasting)
    );
  }

  protected override get formulas(): Formula[] {
    if (!this.landsNow) return [];
    const { damage, healing, changes } = this.spell;
    const once = changes.filter(({ kind }) => changeForm(kind) === "pool");
    return [
      { kind: "damage", formula: damage },
      { kind: "healing", formula: healing },
      ...once.map(({ kind, value }) => ({ kind, formula: value })),
    ];
  }

  override bar(test: Test, { actor, token, modifier }: Target): Bar {
    return barOf(actor, test, modifier, soleDispel(this.spell, this.dispelled?.effect ?? null, token));
  }

  /** The chance of dispelling, where that is not simply the chance of success. Null too if it is secret. */
  dispelChance(test: Test): number | null {
    const { dispelled, spell } = this;
    if (!dispelled || soleDispel(spell, dispelled.effect, dispelled.on.token)) return null;
    const bar = this.bar(test, dispelled.on);
    const defence = Math.max(bar.defence ?? -Infinity, dispelBar(dispelled.effect).defence ?? 0);
    return oddsOf(spell.rules, this.spread(test), test, [dispelled.on], [{ ...bar, defence }]).chance;
  }

  override checkActor(): void {
    super.checkActor();
    const [problem] = this.spell.problems;
    if (problem) throw new Refusal(problem.key, { ...LIMITS, value: problem.value });
    if (this.spell.summons.some(isCreature) && this.landsNow && !tokenOf(this.actor)) {
      throw new Refusal("MAGIA.Refusal.noToken", { name: nameOf(this.actor) });
    }
  }

  override check(): void {
    super.check();
    if (!this.landsNow) return;
    const { spell, targets } = this;
    const affected =
      spell.noRecast && targets.find(({ actor }) => effectsOf(actor, this.identity).length > 0);
    if (affected) throw new Refusal("MAGIA.Refusal.stillAffected", { name: targetName(affected) });

    const { disrupts, dispels } = spell.traits;
    if (spell.hasPayload || this.counters || this.dispelled) return;
    if (disrupts) throw new Refusal("MAGIA.Refusal.nothingToCounter");
    if (dispels) throw new Refusal("MAGIA.Refusal.nothingToDispel");
  }
}
