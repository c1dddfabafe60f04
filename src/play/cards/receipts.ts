import type { MagiaActor } from "../../data/actor.ts";
import { type Card, isCard } from "../../data/card.ts";
import { lastingOf } from "../../data/lasting.ts";
import type { Carried, Difference, Receipt } from "../../data/receipt.ts";
import { dealtNow, effectsOf, effectWrite, removeEffects } from "../lasting/lasting.ts";
import { materialise } from "../summons/summons.ts";
import { ownWrite, saveState } from "../world/writes.ts";
import { Draft } from "./draft.ts";

/** Past this many receipts, an actor's older half is dropped, and their cards can no longer be undone. */
const MAX_RECEIPTS = 200;

export const NOTHING: Difference = { pools: {} };

function receiptsOf(actor: MagiaActor): Receipt[] {
  return actor.system.receipts.filter((receipt) => receipt.actor === actor.uuid);
}

export function receiptOf(actor: MagiaActor, card: string): Receipt | undefined {
  return receiptsOf(actor).find((receipt) => receipt.card === card);
}

/** The cards that have changed an actor since this one did. */
export function cardsAfter(actor: MagiaActor, card: string): string[] {
  const receipts = receiptsOf(actor);
  const index = receipts.findIndex((receipt) => receipt.card === card);
  const later = index < 0 ? [] : receipts.slice(index + 1);
  return later.filter(({ stage }) => stage !== "undone").map((receipt) => receipt.card);
}

/** Marks the oldest cards as settled for good, and returns the receipts that are still needed. */
async function retire(receipts: Receipt[]): Promise<Receipt[]> {
  if (receipts.length <= MAX_RECEIPTS || !game.user.isGM) return receipts;
  const old = receipts.slice(0, MAX_RECEIPTS / 2).map(({ card }): unknown => game.messages.get(card));
  const cards: Card[] = old.filter(isCard);
  const inState = (...states: string[]): Card[] =>
    cards.filter(({ system }) => states.includes(system.outcome.state));
  const open = new Set(inState("pending", "waiting").map(({ id }) => id));
  const updates = inState("applied").map(({ id }) => ({
    _id: id,
    system: { outcome: { state: "settled" } },
  }));
  if (updates.length > 0) await ChatMessage.updateDocuments(updates);
  return receipts.filter(({ card }, index) => index >= MAX_RECEIPTS / 2 || open.has(card));
}

export async function saveReceipt(draft: Draft, receipt: Receipt, reason?: "undo"): Promise<void> {
  const receipts = await retire(receiptsOf(draft.actor));
  const index = receipts.findIndex(({ card }) => card === receipt.card);
  await saveState(
    draft.actor,
    draft.state,
    index < 0 ? [...receipts, receipt] : receipts.with(index, receipt),
    reason,
  );
}

async function removeCarried(actor: MagiaActor, carried: Carried[]): Promise<void> {
  const idsOf = (type: Carried["type"]): string[] =>
    carried.filter((each) => each.type === type).map(({ data }) => data._id);
  await removeEffects(idsOf("ActiveEffect").flatMap((id) => actor.effects.get(id) ?? []));
  const items = idsOf("Item").filter((id) => actor.items.has(id));
  if (items.length > 0) await actor.deleteEmbeddedDocuments("Item", items, ownWrite());
}

async function createCarried(actor: MagiaActor, carried: Carried[], approved: string[]): Promise<void> {
  const options = { ...ownWrite(), keepId: true };
  for (const { type, data } of carried) {
    const copy = foundry.utils.deepClone(data);
    if (type === "Item") {
      if (!actor.items.has(data._id))
        await actor.createEmbeddedDocuments(type, [copy as Item.CreateData], options);
      continue;
    }
    if (!actor.effects.has(data._id))
      await actor.createEmbeddedDocuments("ActiveEffect", [copy as ActiveEffect.CreateData], {
        ...options,
        ...effectWrite(copy),
      });
    const effect = actor.effects.get(data._id);
    if (effect) await materialise(effect, approved);
  }
}

/** Creates and removes what a receipt names. Their ids derive from the card, so a second run only fills gaps. */
export async function complete(
  actor: MagiaActor,
  differences: Difference[],
  approved: string[],
): Promise<void> {
  await removeCarried(
    actor,
    differences.flatMap(({ removed }) => removed ?? []),
  );
  await createCarried(
    actor,
    differences.flatMap(({ created }) => created ?? []),
    approved,
  );
}

/** An effect does not come back if its own card was undone, or if its spell has been cast again since. */
function canReturn(actor: MagiaActor, { data }: Carried): boolean {
  const lasting = lastingOf(data);
  if (!lasting) return true;
  const recast = effectsOf(actor, lasting.spell).some(({ id }) => id !== data._id);
  return !recast && receiptOf(actor, lasting.card)?.stage !== "undone";
}

/** An effect that comes back owes no damage or healing for the turns that it was away. */
function resumed(actor: MagiaActor, carried: Carried): Carried {
  if (!lastingOf(carried.data)) return carried;
  const data = foundry.utils.deepClone(carried.data);
  foundry.utils.setProperty(data, "flags.magia.lasting.dealt", dealtNow(actor));
  return { ...carried, data };
}

/** Takes back a receipt's result and, if it is to be `undone`, its cost too. The receipt is written last. */
export async function takeBack(
  actor: MagiaActor,
  receipt: Receipt,
  stage: "paid" | "undone",
): Promise<Receipt> {
  const differences = stage === "undone" ? [receipt.result, receipt.paid] : [receipt.result];
  await removeCarried(
    actor,
    differences.flatMap(({ created }) => created ?? []),
  );
  const returning = differences
    .flatMap(({ removed }) => removed ?? [])
    .filter((each) => canReturn(actor, each));
  await createCarried(
    actor,
    returning.map((each) => resumed(actor, each)),
    [],
  );

  const draft = new Draft(actor);
  differences.forEach((difference) => draft.reverse(difference));
  const paid = stage === "undone" ? NOTHING : receipt.paid;
  const taken = { ...receipt, stage, paid, result: NOTHING, verdict: null };
  await saveReceipt(draft, taken, "undo");
  return taken;
}
