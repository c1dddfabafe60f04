import { type Card, isCard } from "../../data/card.ts";
import { beingAt } from "../actors.ts";
import { catchUp } from "../clock/clock.ts";
import { followUp } from "../conditions.ts";
import { inTurn } from "../queue.ts";
import { rejudge, report, saveOutcome, touchedBy } from "./apply.ts";
import { cardsAfter, receiptOf, takeBack } from "./receipts.ts";

/** The cards that have touched the same actors since this one. */
export function laterCards(card: Card): Card[] {
  const actors = touchedBy(card).flatMap((uuid) => beingAt(uuid) ?? []);
  const ids = new Set(actors.flatMap((actor) => cardsAfter(actor, card.id)));
  return [...ids].map((id): unknown => game.messages.get(id)).filter(isCard);
}

async function undoFor(uuid: string, card: string): Promise<void> {
  const actor = beingAt(uuid);
  if (!actor) return;
  const changed = await inTurn(uuid, async () => {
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
  return inTurn(card.id, async () => {
    if (card.system.outcome.state === "settled") return saveOutcome(card, { order });
    const results = await Promise.allSettled(touchedBy(card).map((uuid) => undoFor(uuid, card.id)));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) {
      report(failure.reason);
      return saveOutcome(card, { reason: "MAGIA.Waiting.undoFailed", order });
    }
    await rejudge(card);
    await saveOutcome(card, { state: "undone", reason: "", order });
  });
}
