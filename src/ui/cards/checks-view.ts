import type { MagiaActor } from "../../data/actor.ts";
import type { Card } from "../../data/card.ts";
import type { Check } from "../../data/state.ts";
import { t } from "../../foundry/i18n.ts";
import { checkTypes } from "../../play/cards/check-type.ts";
import { checkRoll } from "../../play/checks/attempt.ts";
import { rollOf } from "../../play/rolls/modifiers.ts";
import { oddsOf, spreadOf } from "../../play/rolls/odds.ts";
import { hidesNumbersOf } from "../../play/world/settings.ts";
import { percent, termsText } from "../../words/format.ts";

/** The actor's chance of passing a check at some difficulty. */
export function checkChance(actor: MagiaActor, check: Check, difficulty: number = check.difficulty): string {
  const { rules } = actor.system;
  const roll = rollOf(actor, checkRoll(actor, { ...check, difficulty }));
  const { success } = oddsOf(rules, spreadOf(rules, roll), roll, [], []);
  return t("MAGIA.Prompt.chance", { chance: percent(success) });
}

function checkView(actor: MagiaActor, check: Check): object {
  const { id, kind, difficulty, confirmed } = check;
  const { isGM } = game.user;
  const settled = confirmed || !game.users.activeGM;
  const shows = !hidesNumbersOf(actor) && (settled || isGM);
  return {
    id,
    actor: actor.uuid,
    name: t(`MAGIA.Check.${kind}`),
    cause: checkTypes.get(actor.system.rules.id, kind)?.cause(check),
    difficulty,
    shows,
    chance: shows ? checkChance(actor, check) : "",
    terms: actor.isOwner ? termsText(rollOf(actor, checkRoll(actor, check))) : "",
    editable: isGM && !confirmed,
    waiting: !settled && !isGM,
    canRoll: actor.isOwner && settled,
    canWaive: isGM,
  };
}

/** The open checks of an actor that this card asks for. They are read from the actor, so they close by themselves. */
export function checkViews(card: Card, actor: MagiaActor): object[] {
  return actor.system.checks
    .filter((check) => check.card === card.id)
    .map((check) => checkView(actor, check));
}
