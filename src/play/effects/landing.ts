import type { CardTarget } from "../../data/card.ts";
import { isCreature, type Label, type Lasting } from "../../data/lasting.ts";
import type { Verdict } from "../../data/receipt.ts";
import { t } from "../../foundry/i18n.ts";
import { halfDuration } from "../../rules/time.ts";
import { type CardContext, spellOn } from "../cards/card-type.ts";
import { occasionOf } from "../cards/check-type.ts";
import type { Draft } from "../cards/draft.ts";
import { hasLanded, judge } from "../cards/verdicts.ts";
import { effectData, effectsOf } from "../lasting/lasting.ts";
import { readyFormula } from "../world/dice.ts";
import { effectKinds, type Landing } from "./effect-kind.ts";

type LastingParts = Pick<Lasting, "seconds" | "changes" | "summons">;

/** Leaves a lasting effect, in the place of any that the same spell left before. */
export function leaveEffect(
  { id, facts, spell, secret }: CardContext,
  draft: Draft,
  parts: LastingParts,
  label?: Label,
): void {
  if (parts.seconds === 0) return;
  effectsOf(draft.actor, facts.identity).forEach((effect) => draft.remove(effect));
  const given = parts.changes.map(({ kind, value }) =>
    effectKinds.get(facts.ruleSet, kind)?.whileLasting?.(value),
  );
  const gives = {
    additions: given.flatMap((each) => each?.additions ?? []),
    statuses: [...new Set(given.flatMap((each) => each?.statuses ?? []))],
  };
  const lasting = {
    ...parts,
    name: label ? t(label.key, label.values) : facts.title,
    label,
    locksOut: spell?.noRecast ?? false,
    img: facts.img,
    card: id,
    spell: facts.identity,
    caster: facts.actor,
    near: facts.token,
    strength: facts.grade?.total ?? 0,
    until: spell?.duration.text ?? "",
    pierces: facts.pierces,
    secret,
  };
  draft.create("ActiveEffect", effectData(draft.actor, lasting, gives));
}

/** What stays of a spell. The formulas that are rolled later get the caster's numbers now. */
function lastingParts(card: CardContext, { draft, halved }: Landing): LastingParts {
  const { ruleSet, values, actor } = card.facts;
  const { lastingSeconds: seconds, lastingChanges, summons, rules } = spellOn(card);
  return {
    seconds: halved && seconds ? halfDuration(seconds, rules.roundSeconds) : seconds,
    changes: lastingChanges.map(({ kind, value }) => ({
      kind,
      value: effectKinds.get(ruleSet, kind)?.timing === "turn" ? readyFormula(value, values) : value,
    })),
    summons: summons.filter((summon) => draft.actor.uuid === actor || !isCreature(summon)),
  };
}

/** What a spell does to a target that it has reached. */
export function applySpell(card: CardContext, draft: Draft, { result }: Verdict): void {
  const landing = {
    draft,
    halved: result === "partial",
    pierces: card.facts.pierces,
    occasion: occasionOf(card, draft),
  };
  for (const kind of effectKinds.of(card.facts.ruleSet)) {
    if (card.facts.amounts.some((amount) => amount.kind === kind.id))
      kind.apply?.(card.facts.amount(kind.id), landing);
  }
  leaveEffect(card, draft, lastingParts(card, landing));
}

export function landSpell(card: CardContext, draft: Draft, target: CardTarget): Verdict {
  const verdict = judge(card, draft.actor, target);
  if (hasLanded(verdict)) applySpell(card, draft, verdict);
  return verdict;
}

/** Creatures stay with their summoner, also when the rest of the spell goes to others. */
export function keepCreatures(card: CardContext, draft: Draft): void {
  const { facts, spell } = card;
  const summons = spell?.summons.filter(isCreature) ?? [];
  if (!spell || summons.length === 0 || facts.targets.some(({ actor }) => actor === facts.actor)) return;
  leaveEffect(card, draft, { seconds: spell.lastingSeconds, changes: [], summons });
}
