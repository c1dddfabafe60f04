import type { MagiaActor } from "../../data/actor.ts";
import { type Card, isCard } from "../../data/card.ts";
import { typeOf } from "../cards/card-type.ts";
import { cardsAfter, receiptOf, takeBack } from "../cards/receipts.ts";
import { followUp } from "../checks/follow-up.ts";
import { catchUp } from "../clock/clock.ts";
import { allActors } from "../world/actors.ts";
import { withLock } from "../world/locks.ts";
import { rejudgeAnswered, report, saveOutcome } from "./apply.ts";

/** A card's author can rewrite it, so those it changed are found by their receipts and not by its word. */
function changedBy(card: Card): MagiaActor[] {
  return allActors().filter((actor) => (receiptOf(actor, card.id)?.stage ?? "undone") !== "undone");
}

/** Only a GM can undo or settle a card, whatever else has been written on it. */
export function canUndo(card: Card): boolean {
  const { state } = card.system.outcome;
  if (typeOf(card.system).isNotice) return false;
  if (state === "pending" || state === "waiting" || state === "applied") return true;
  if (state !== "void" && game.users.get(card._stats.lastModifiedBy ?? "")?.isGM) return false;
  return changedBy(card).length > 0;
}

/** The cards that have touched the same actors since this one. */
export function laterCards(card: Card): Card[] {
  const ids = new Set(changedBy(card).flatMap((actor) => cardsAfter(actor, card.id)));
  return [...ids].map((id): unknown => game.messages.get(id)).filter(isCard);
}

async function undoFor(actor: MagiaActor, card: string): Promise<void> {
  const changed = await withLock(actor.uuid, async () => {
    const receipt = receiptOf(actor, card);
    return receipt && receipt.stage !== "undone" ? takeBack(actor, receipt, "undone") : null;
  });
  if (!changed) return;
  await followUp(actor);
  // An effect that came back may have run out meanwhile.
  await catchUp(actor);
}

/** Reverses what a card's receipts say. After a failed write the card stays as it is, to be undone again. */
export function undoCard(card: Card, order: string): Promise<void> {
  return withLock(card.id, async () => {
    const results = await Promise.allSettled(changedBy(card).map((actor) => undoFor(actor, card.id)));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) {
      report(failure.reason);
      return saveOutcome(card, { reason: "MAGIA.Waiting.undoFailed", order });
    }
    await rejudgeAnswered(card);
    await saveOutcome(card, { state: "undone", reason: "", order });
  });
}
