import type { MagiaActor } from "../../data/actor.ts";
import { isHolder } from "../../data/lasting.ts";
import type { LastingEffect } from "../lasting/lasting.ts";
import type { Draft } from "./draft.ts";
import { standingReceipts } from "./ledger.ts";

/** What is left of an effect's barrier. The receipts are the record, so an undo restores it by itself. */
export function barrierLeft(actor: MagiaActor, { effect, lasting }: LastingEffect): number {
  const whole = Math.max(
    0,
    ...lasting.changes.filter(({ kind }) => kind === "barrier").map(({ value }) => Number(value) || 0),
  );
  return (
    whole &&
    standingReceipts(actor).reduce(
      (left, { result }) => left - (result.absorbed?.[effect.id ?? ""] ?? 0),
      whole,
    )
  );
}

/** The largest barrier takes what it can of a blow, and the rest is returned. An effect that was only that barrier ends with it. */
export function throughBarrier(draft: Draft, amount: number): number {
  const barriers = draft.lasting.map((each) => ({
    ...each,
    left: barrierLeft(draft.actor, each) - (draft.absorbed[each.effect.id ?? ""] ?? 0),
  }));
  const [largest] = barriers.filter(({ left }) => left > 0).sort((a, b) => b.left - a.left);
  if (!largest || amount === 0) return amount;
  const { effect, lasting, left } = largest;
  const taken = Math.min(amount, left);
  draft.absorbed[effect.id ?? ""] = (draft.absorbed[effect.id ?? ""] ?? 0) + taken;
  const doesMore =
    lasting.changes.some(({ kind }) => kind !== "barrier") || lasting.summons.length > 0 || isHolder(lasting);
  if (taken === left && !doesMore) draft.remove(effect);
  return amount - taken;
}
