import type { MagiaActor } from "../../data/actor.ts";
import { YsystemActor } from "../../data/ysystem/actor.ts";
import { followUp } from "../../play/checks/follow-up.ts";
import { allActors } from "../../play/world/actors.ts";
import { requireGM } from "../../play/world/refusal.ts";
import { changeState } from "../../play/world/writes.ts";

/** Refills some pools and forgets what counts once a night, for NPCs and unlinked tokens too. */
async function renew(pools: string[]): Promise<void> {
  requireGM();
  const renewActor = async (actor: MagiaActor): Promise<void> => {
    const full = Object.entries(actor.system.pools).filter(([name]) => pools.includes(name));
    const refilled = Object.fromEntries(full.map(([name, { max }]) => [name, max]));
    await changeState(actor, (state) => ({ pools: { ...state.pools, ...refilled }, marks: [] }));
    await followUp(actor);
  };
  await Promise.all(
    allActors()
      .filter(({ system }) => system instanceof YsystemActor)
      .map(renewActor),
  );
}

export function newNight(): Promise<void> {
  return renew(["feats"]);
}

/** Y5: a caster starts each adventure with all their Power. */
export function newAdventure(): Promise<void> {
  return renew(["feats", "power"]);
}
