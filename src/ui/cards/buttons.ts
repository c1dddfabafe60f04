import type { Being } from "../../data/actor.ts";
import type { Card } from "../../data/card.ts";
import type { SpellData } from "../../data/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { fightOf, roundMark } from "../../play/clock/fights.ts";
import { FAILED } from "../../play/keeper/apply.ts";
import { receiptOf } from "../../play/keeper/receipts.ts";
import { canUndo } from "../../play/keeper/undo.ts";
import { isPending } from "../../play/post.ts";
import { flawsFor } from "../../play/rerolls.ts";
import { type Casting, isReady, isRitual } from "../../rules/casting.ts";

export interface Button {
  action: string;
  label: string;
  primary?: boolean;
  /** It goes when its actor or the round changes. */
  live?: boolean;
  /** The UUID of the actor that it is for, if not whoever acts; and what else it is about. */
  actor?: string;
  subject?: string;
}

const RETARGETABLE = ["cast", "dose", "weapon", "skill"];

export function castingButtons(actor: Being, casting: Casting): Button[] {
  if (!actor.isOwner) return [];
  const step = isReady(casting) ? "finish" : isRitual(casting) ? "complete" : "advance";
  const canStep = isReady(casting) || !fightOf(actor.uuid);
  return [
    ...(canStep ? [{ action: "continue", label: t(`MAGIA.Casting.Step.${step}`), primary: true }] : []),
    { action: "abandon", label: t("MAGIA.Casting.abandon") },
    ...(game.user.isGM ? [{ action: "break", label: t("MAGIA.Casting.break") }] : []),
  ];
}

/** D6: the mark of the present round, if it is this card that used it up. */
function usedRound(card: Card, actor: Being | null): string | null {
  const mark = actor && roundMark(actor.uuid);
  if (!actor || !mark || !actor.system.marks.includes(mark)) return null;
  return receiptOf(actor, card.id)?.paid.marks?.added.includes(mark) ? mark : null;
}

export function cardButtons(card: Card, actor: Being | null, spell: SpellData | null): Button[] {
  const { outcome, kind, targets, subject } = card.system;
  const unfinished = isPending(card) || outcome.state === "waiting";
  const apply = { action: "apply", label: t("MAGIA.Card.apply"), primary: !isPending(card) };
  if (!game.user.isGM) {
    const canRetry = card.isAuthor && !game.users.activeGM && outcome.reason === FAILED;
    return canRetry ? [apply] : [];
  }
  const isLive = unfinished || outcome.state === "applied";
  const brews = kind === "cast" && spell?.traits.brews;
  const aimed = !brews && (targets.length > 0 || card.system.test?.against || spell);
  const mark = isLive && usedRound(card, actor);
  return [
    ...(unfinished ? [apply] : []),
    ...(canUndo(card) ? [{ action: "undo", label: t("MAGIA.Card.undo") }] : []),
    ...(isLive && aimed && !subject && RETARGETABLE.includes(kind)
      ? [{ action: "retarget", label: t("MAGIA.Card.retarget") }]
      : []),
    ...flawsFor(card).map((flaw) => ({ action: "flaw", label: t(`MAGIA.Flaw.${flaw}`), subject: flaw })),
    ...(mark ? [{ action: "freeRound", label: t("MAGIA.Card.freeRound"), subject: mark, live: true }] : []),
  ];
}
