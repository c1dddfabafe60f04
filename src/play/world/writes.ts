import type { MagiaActor } from "../../data/actor.ts";
import type { Receipt } from "../../data/receipt.ts";
import type { ActorState } from "../../data/state.ts";
import { withLock } from "./locks.ts";

/** Marks Magia's own writes, whose consequences are already worked out, for the hooks that watch everyone's. */
export function ownWrite(reason: "play" | "undo" = "play"): object {
  return { magia: reason };
}

export function ownReason(options: object): unknown {
  return "magia" in options ? options.magia : undefined;
}

/** The part of `system` that differs between an actor and a new state. */
export function stateChanges(actor: MagiaActor, state: ActorState): Record<string, unknown> {
  const now = actor.system.state;
  const changes: Record<string, unknown> = {};
  for (const name of Object.keys(now.pools)) {
    if (state.pools[name] !== now.pools[name]) changes[name] = { value: state.pools[name] };
  }
  for (const key of ["ongoing", "checks", "marks"] as const) {
    if (JSON.stringify(state[key]) !== JSON.stringify(now[key])) changes[key] = state[key];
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
  const before = JSON.stringify(actor.system.receipts);
  await actor.update({ system }, ownWrite(reason));
  if (receipts && JSON.stringify(actor.system.receipts) === before && JSON.stringify(receipts) !== before) {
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
