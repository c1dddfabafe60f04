import type { MagiaActor } from "../../data/actor.ts";
import type { Receipt } from "../../data/receipt.ts";
import { isRecord } from "../../data/record.ts";
import type { ActorState } from "../../data/state.ts";
import { withLock } from "./locks.ts";

/** Marks Magia's own writes, whose consequences are already worked out, for the hooks that watch everyone's. */
export function ownWrite(reason: "play" | "undo" = "play"): object {
  return { magia: reason };
}

export function ownReason(options: object): unknown {
  return "magia" in options ? options.magia : undefined;
}

/** For comparing data. A schema puts keys in its own order, so their order must not count. */
function storedText(data: unknown): string {
  const sorted = (value: object): object =>
    Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
  return JSON.stringify(data, (_key, value: unknown) => (isRecord(value) ? sorted(value) : value));
}

/** The part of `system` that differs between an actor and a new state. */
export function stateChanges(actor: MagiaActor, state: ActorState): Record<string, unknown> {
  const now = actor.system.state;
  const changes: Record<string, unknown> = {};
  for (const name of Object.keys(now.pools)) {
    if (state.pools[name] !== now.pools[name]) changes[name] = { value: state.pools[name] };
  }
  for (const key of ["ongoing", "checks", "marks"] as const) {
    if (storedText(state[key]) !== storedText(now[key])) changes[key] = state[key];
  }
  return changes;
}

/** Saves the numbers and their receipts in one update. Throws if a module vetoes it, as on any other failure. */
export async function saveState(
  actor: MagiaActor,
  state: ActorState,
  receipts?: Receipt[],
  reason?: "undo",
): Promise<void> {
  const system = { ...stateChanges(actor, state), ...(receipts && { receipts }) };
  if (Object.keys(system).length === 0) return;
  const before = storedText(actor.system.receipts);
  await actor.update({ system }, ownWrite(reason));
  if (receipts && storedText(actor.system.receipts) === before && storedText(receipts) !== before) {
    throw new Error(`The update of ${actor.uuid} was not saved.`);
  }
}

/** Changes an actor's state outside any card, once the cards that are being applied to it are done. */
export function changeState(
  actor: MagiaActor,
  change: (state: ActorState) => Partial<ActorState>,
): Promise<void> {
  return withLock(actor.uuid, () =>
    saveState(actor, { ...actor.system.state, ...change(actor.system.state) }),
  );
}
