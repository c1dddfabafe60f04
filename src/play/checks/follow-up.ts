import { isActor, type MagiaActor } from "../../data/actor.ts";
import { actorAt } from "../world/actors.ts";
import { isKeeper } from "../world/leader.ts";
import { withLock } from "../world/locks.ts";
import { ownReason } from "../world/writes.ts";
import { showConditions } from "./conditions.ts";
import { askFor } from "./prompts.ts";

/** What has to follow any change of an actor's state: its statuses, and a card for each check that it owes. */
export async function followUp(actor: MagiaActor): Promise<void> {
  if (!actorAt(actor.uuid)) return;
  await withLock(`${actor.uuid}#conditions`, () => showConditions(actor));
  for (const check of actor.system.checks) await askFor(actor, check);
}

async function afterChange(actor: unknown, options: object, user: string): Promise<void> {
  if (isActor(actor) && !ownReason(options) && (await isKeeper(user))) await followUp(actor);
}

export function registerFollowUps(): void {
  Hooks.on("updateActor", (actor, _changes, options, user) => void afterChange(actor, options, user));
  Hooks.on("createActor", (actor, options, user) => void afterChange(actor, options, user));
}
