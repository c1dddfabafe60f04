import { isActor } from "../../data/actor.ts";
import { D20Spell } from "../../data/d20/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { castCard } from "../../play/card-types/cast.ts";
import type { CardType } from "../../play/cards/card-type.ts";
import { occasionOf } from "../../play/cards/check-type.ts";
import { hasLanded } from "../../play/cards/verdicts.ts";
import { applySpell, judgeSpell } from "../../play/effects/landing.ts";
import type { Attempt, Facts } from "../../play/rolls/attempt.ts";
import { CastAttempt } from "../../play/rolls/cast.ts";
import { oddsOf } from "../../play/rolls/odds.ts";
import type { RollOption } from "../../play/rolls/options.ts";
import { type Target, targetName } from "../../play/targeting/targets.ts";
import { effectAt, tokenAt } from "../../play/world/actors.ts";
import { Refusal } from "../../play/world/refusal.ts";
import type { Opposition, RollSpec } from "../../rules/roll.ts";
import { percent } from "../../words/format.ts";
import { disturb } from "./concentration.ts";
import { dispel, type Dispellable, dispellablesOn, dispelOpposition, onlyDispels } from "./dispelling.ts";
import { d20SpellOn, overruleOption, useRound } from "./round.ts";

/** Casting in d20, where a spell may also disrupt a casting (D8) or dispel an effect (D9). */
export class D20Cast extends CastAttempt<D20Spell> {
  get dispellables(): Dispellable[] {
    return this.spell.dispels ? super.targets.flatMap(dispellablesOn) : [];
  }

  /** The effect chosen or, by default, the first on offer. */
  get dispelled(): Dispellable | null {
    const offered = this.dispellables;
    return offered.find(({ effect }) => effect.uuid === this.choices.dispel) ?? offered[0] ?? null;
  }

  /** To dispel a summoned creature is to end an effect on its summoner, who stands in for it. */
  override get targets(): Target[] {
    const { dispelled } = this;
    const bearer: unknown = dispelled?.effect.parent;
    if (!dispelled || !isActor(bearer) || bearer === dispelled.on.actor) return super.targets;
    const others = super.targets.filter(({ actor }) => actor !== bearer);
    return others.map((target) =>
      target.actor === dispelled.on.actor ? { ...target, actor: bearer } : target,
    );
  }

  /** It is aimed at someone whose casting it can disrupt. */
  private get counters(): boolean {
    return this.spell.disrupts && this.targets.some(({ actor }) => actor.system.activeCasting);
  }

  override opposition(target: Target, roll?: RollSpec): Opposition {
    const effect = this.dispelled?.effect;
    const isDispelling = effect?.parent === target.actor && onlyDispels(this.spell, effect, target.token);
    return isDispelling ? dispelOpposition(effect) : super.opposition(target, roll);
  }

  /** The chance of dispelling, where that is not simply the chance of success. Null too if it is secret. */
  private get dispelChance(): number | null {
    const { dispelled, spell } = this;
    if (!dispelled || onlyDispels(spell, dispelled.effect, dispelled.on.token)) return null;
    const opposition = this.opposition(dispelled.on);
    const defence = Math.max(
      opposition.defence ?? -Infinity,
      dispelOpposition(dispelled.effect).defence ?? 0,
    );
    return oddsOf(spell.rules, this.spread(), this.roll, [dispelled.on], [{ ...opposition, defence }]).chance;
  }

  override get notices(): string[] {
    const chance = this.dispelChance;
    return [
      ...(this.counters ? [t("MAGIA.Roll.counters")] : []),
      ...super.notices,
      ...(chance === null ? [] : [t("MAGIA.Roll.dispelChance", { chance: percent(chance) })]),
    ];
  }

  override get chanceCaption(): string {
    return this.counters ? t("MAGIA.Roll.Chance.counter") : super.chanceCaption;
  }

  /** `subject` is the UUID of the effect to dispel. */
  override get facts(): Facts {
    const effect = this.dispelled?.effect;
    return { ...super.facts, subject: effect?.uuid ?? "", subjectName: effect?.name ?? "" };
  }

  /** Only a GM can overrule, so a player is spared the dialog. */
  override checkActor(): void {
    super.checkActor();
    if (!game.user.isGM) overruleOption.check?.(0, this);
  }

  override check(): void {
    super.check();
    if (!this.landsNow || this.spell.hasPayload || this.counters || this.dispelled) return;
    if (this.spell.disrupts) throw new Refusal("MAGIA.Refusal.nothingToCounter");
    if (this.spell.dispels) throw new Refusal("MAGIA.Refusal.nothingToDispel");
  }
}

function dispelEntries(attempt: Attempt): { value: string; label: string; chosen: boolean }[] {
  if (!(attempt instanceof D20Cast)) return [];
  return attempt.dispellables.map(({ effect, on }) => ({
    value: effect.uuid,
    label: `${effect.name} (${targetName(on)})`,
    chosen: effect === attempt.dispelled?.effect,
  }));
}

export const dispelOption: RollOption = {
  id: "dispel",
  input: { type: "list", entries: dispelEntries },
  isOffered: ({ spell }) => spell instanceof D20Spell && spell.dispels,
  mustAsk: (attempt) => dispelEntries(attempt).length > 1,
};

export const d20CastCard: CardType = {
  ...castCard(useRound),
  applyToTarget(card, draft, target) {
    const spell = d20SpellOn(card);
    const chosen = spell.dispels ? effectAt(card.facts.subject) : null;
    const dispelled = chosen?.parent === draft.actor ? chosen : null;
    const isAll = dispelled && onlyDispels(spell, dispelled, tokenAt(target.token));
    const verdict = judgeSpell(card, draft.actor, target, isAll ? dispelOpposition(dispelled) : undefined);
    if (!hasLanded(verdict)) return verdict;
    if (dispelled) dispel(card, draft, dispelled);
    if (isAll) return verdict;
    applySpell(card, draft, verdict);
    if (spell.disrupts) disturb(draft, "spell", card.facts.grade?.total ?? 0, occasionOf(card, draft));
    return verdict;
  },
  canRetarget: ({ subject }) => !subject,
  lineNote: (spell, { verdict }) =>
    spell instanceof D20Spell && verdict?.result === "partial" ? spell.partial : "",
  defenceName: ({ subjectName: name }, spell) =>
    name && !spell?.hasPayload ? t("MAGIA.Card.madeWith", { name }) : "",
};
