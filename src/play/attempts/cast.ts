import { type Card, isCard } from "../../data/card.ts";
import type { Choices } from "../../data/choices.ts";
import { isSpell, type Spell, spellIdentity } from "../../data/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { type Casting, isReady } from "../../rules/casting.ts";
import type { Test } from "../../rules/test.ts";
import { nameOf, requireOwned } from "../actors.ts";
import { hasUsedRound } from "../clock/fights.ts";
import { Refusal } from "../refusal.ts";
import { isOn } from "../settings.ts";
import type { Facts } from "./attempt.ts";
import { Spellwork } from "./spellwork.ts";

export class CastAttempt extends Spellwork {
  /** D6: the GM lets it pass although the round is used. */
  overruled = false;
  /** The long casting that this finishes, as it stood when the attempt was made. */
  readonly finishes: Casting | null;

  constructor(readonly item: Spell) {
    super(requireOwned(item.parent), item.system, spellIdentity(item));
    const casting = this.actor.system.activeCasting;
    this.finishes = casting?.item === item.id && item.system.castingRounds > 1 ? casting : null;
    const began: unknown = game.messages.get(this.finishes?.card ?? "");
    if (this.finishes?.secret && this.choices.mode === "public")
      this.choices.mode = isCard(began) ? began.system.mode : "gm";
  }

  static of(item: unknown): CastAttempt {
    if (!isSpell(item)) throw new Refusal("MAGIA.Refusal.noSpell");
    return new CastAttempt(item);
  }

  /** A long spell is only begun now, and rolled when it ends. */
  get begins(): boolean {
    return this.spell.castingRounds > 1 && !this.finishes;
  }

  /** The long casting that starting this spell would abandon. */
  get abandons(): Casting | null {
    return this.finishes ? null : this.actor.system.activeCasting;
  }

  /** Y9: confirmed before the casting starts. */
  get preparation(): string {
    return this.finishes ? "" : (this.spell.traits.preparation ?? "");
  }

  get isRoundUsed(): boolean {
    return Boolean(this.spell.traits.takesRound) && !this.finishes && hasUsedRound(this.actor);
  }

  get landsNow(): boolean {
    return !this.begins && !this.spell.traits.brews;
  }

  override get decisive(): Test {
    const test = this.actor.system.spellTest(this.spell, this.choices);
    if (!test) throw new Refusal("MAGIA.Refusal.otherRuleSet", { name: this.item.name });
    return test;
  }

  get test(): Test | null {
    return this.begins ? null : this.decisive;
  }

  override get offered(): (keyof Choices)[] {
    if (this.begins) return [];
    return [...super.offered, this.actor.system.pools.power ? "extraCost" : "difficulty"];
  }

  override get cost(): number {
    return this.actor.system.pools.power ? this.spell.cost + this.choices.extraCost : 0;
  }

  get facts(): Facts {
    return {
      kind: this.begins ? "begin" : "cast",
      title: this.item.name,
      img: this.item.img ?? "",
      item: this.item.id ?? "",
      spell: { ...this.spell.toObject() },
      identity: this.identity,
      subject: this.dispelled?.effect.uuid ?? "",
      subjectName: this.dispelled?.effect.name ?? "",
      answers: this.finishes?.card ?? "",
      pierces: this.spell.ignoresArmour,
      overruled: this.overruled,
    };
  }

  private checkPower(cost: number): void {
    const { system } = this.actor;
    const obstacle = system.obstacleToCasting(cost, isOn("fullCost"));
    if (obstacle)
      throw new Refusal(obstacle, { name: nameOf(this.actor), cost, power: system.pools.power?.value ?? 0 });
  }

  private checkFinishing({ card }: Casting): void {
    const { activeCasting: casting, checks, rules } = this.actor.system;
    const name = nameOf(this.actor);
    if (casting?.card !== card) throw new Refusal("MAGIA.Void.casting");
    if (!isReady(casting)) {
      const progress = t(`MAGIA.Time.Progress.${rules.id}`, { round: casting.round, rounds: casting.rounds });
      throw new Refusal("MAGIA.Refusal.stillCasting", { name, progress });
    }
    if (checks.some(({ kind }) => kind === "concentration"))
      throw new Refusal("MAGIA.Refusal.openCheck", { name });
  }

  override checkActor(): void {
    super.checkActor();
    if (this.spell.rules !== this.actor.system.rules)
      throw new Refusal("MAGIA.Refusal.otherRuleSet", { name: this.item.name });
    if (this.spell.traits.learning) throw new Refusal("MAGIA.Refusal.learning", { name: this.item.name });
    this.checkPower(this.spell.cost);
    if (this.finishes) this.checkFinishing(this.finishes);
    if (!game.user.isGM) this.checkRound(false);
  }

  private checkRound(overruled: boolean): void {
    if (this.isRoundUsed && !overruled)
      throw new Refusal("MAGIA.Refusal.roundUsed", { name: nameOf(this.actor) });
  }

  override check(): void {
    super.check();
    this.checkPower(this.cost);
    this.checkRound(this.overruled);
  }

  override async perform(): Promise<Card | null> {
    this.check();
    const roll = { ...this.choices, actor: this.actor, targets: [...this.aimed] };
    if (!Hooks.call("magia.preCast", this.item, roll)) return null;
    this.aimed = roll.targets;
    this.choices = roll;
    const card = await super.perform();
    if (card && card.system.outcome.state !== "void") Hooks.callAll("magia.cast", card, this.item);
    return card;
  }
}
