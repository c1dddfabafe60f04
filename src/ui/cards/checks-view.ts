import type { Being } from "../../data/actor.ts";
import type { Card } from "../../data/card.ts";
import { NO_CHOICES } from "../../data/choices.ts";
import type { Check } from "../../data/state.ts";
import { t } from "../../foundry/i18n.ts";
import { oddsOf, spreadOf } from "../../play/outlook.ts";
import { hidesNumbersOf } from "../../play/settings.ts";
import { percent, termsText } from "../format.ts";

/** The actor's chance of passing a check at some difficulty. */
export function checkChance({ system }: Being, check: Check, difficulty: number = check.difficulty): string {
  const test = system.checkTest({ ...check, difficulty }, NO_CHOICES);
  const { success } = oddsOf(system.rules, spreadOf(system.rules, test), test, [], []);
  return t("MAGIA.Prompt.chance", { chance: percent(success) });
}

function checkView(actor: Being, check: Check): object {
  const { id, kind, cause, amount, difficulty, confirmed } = check;
  const { isGM } = game.user;
  const settled = confirmed || !game.users.activeGM;
  const shows = !hidesNumbersOf(actor) && (settled || isGM);
  return {
    id,
    actor: actor.uuid,
    name: t(`MAGIA.Check.${kind}`),
    cause: t(`MAGIA.Prompt.Cause.${kind === "concentration" ? cause : kind}`, { n: amount }),
    difficulty,
    shows,
    chance: shows ? checkChance(actor, check) : "",
    terms: actor.isOwner ? termsText(actor.system.checkTest(check, NO_CHOICES)) : "",
    editable: isGM && !confirmed,
    waiting: !settled && !isGM,
    canRoll: actor.isOwner && settled,
    canWaive: isGM,
  };
}

/** The open checks of an actor that this card asks for. They are read from the actor, so they close by themselves. */
export function checkViews(card: Card, actor: Being): object[] {
  return actor.system.checks
    .filter((check) => check.card === card.id)
    .map((check) => checkView(actor, check));
}
