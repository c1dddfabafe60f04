import { type Card, isCard } from "../../data/card.ts";
import { isSpell, type SpellData, spellIdentity } from "../../data/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { type Casting, isReady } from "../../rules/casting.ts";
import { roundsText } from "../../words/format.ts";
import { isCastingDisturbed } from "../cards/check-type.ts";
import { nameOf } from "../world/actors.ts";
import { Refusal } from "../world/refusal.ts";
import type { Facts } from "./attempt.ts";
import type { ChoiceValue } from "./options.ts";
import { Spellwork } from "./spellwork.ts";

/** Casting a spell, or beginning a long one. Each rule set extends it with what a spell costs there. */
export class CastAttempt<System extends SpellData = SpellData> extends Spellwork<System> {
  /** The long casting that this finishes, as it stood when the attempt was made. */
  readonly finishes: Casting | null;

  constructor(item: Item.Implementation) {
    if (!isSpell(item)) throw new Refusal("MAGIA.Refusal.noSpell");
    super(item, item.system as SpellData as System, spellIdentity(item));
    const casting = this.actor.system.activeCasting;
    this.finishes = casting?.item === item.id && this.spell.castingRounds > 1 ? casting : null;
    const began: unknown = game.messages.get(this.finishes?.card ?? "");
    if (this.finishes?.secret && this.mode === "public") this.mode = isCard(began) ? began.system.mode : "gm";
  }

  /** A long spell is only begun now, and rolled when it ends. */
  get begins(): boolean {
    return this.spell.castingRounds > 1 && !this.finishes;
  }

  override get isDecidedNow(): boolean {
    return !this.begins;
  }

  override get confirmations(): string[] {
    const abandoned = this.finishes ? null : this.actor.system.activeCasting;
    return abandoned ? [t("MAGIA.Roll.abandons", { name: abandoned.name })] : [];
  }

  override get notices(): string[] {
    const { rules, castingRounds } = this.spell;
    return this.begins ? [t("MAGIA.Roll.long", { time: roundsText(rules.id, castingRounds) })] : [];
  }

  get facts(): Facts {
    return { kind: this.begins ? "begin" : "cast", ...this.spellFacts, answers: this.finishes?.card ?? "" };
  }

  private checkFinishing({ card }: Casting): void {
    const { activeCasting: casting, rules } = this.actor.system;
    const name = nameOf(this.actor);
    if (casting?.card !== card) throw new Refusal("MAGIA.Void.casting");
    if (!isReady(casting)) {
      const progress = t(`MAGIA.Time.Progress.${rules.id}`, { round: casting.round, rounds: casting.rounds });
      throw new Refusal("MAGIA.Refusal.stillCasting", { name, progress });
    }
    if (isCastingDisturbed(this.actor)) throw new Refusal("MAGIA.Refusal.openCheck", { name });
  }

  override checkActor(): void {
    super.checkActor();
    if (this.finishes) this.checkFinishing(this.finishes);
  }

  override async perform(): Promise<Card | null> {
    this.check();
    const { item, actor } = this;
    const proposed = { ...this.choices, mode: this.mode, actor, targets: [...this.aimed] };
    if (!Hooks.call("magia.preCast", item, proposed)) return null;
    this.mode = proposed.mode;
    this.aimed = proposed.targets;
    for (const id of Object.keys(this.choices)) this.choices[id] = Reflect.get(proposed, id) as ChoiceValue;
    const card = await super.perform();
    if (card && card.system.outcome.state !== "void") Hooks.callAll("magia.cast", card, item);
    return card;
  }
}
