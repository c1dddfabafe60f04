import type { MagiaActor } from "../../data/actor.ts";
import { YsystemActor } from "../../data/ysystem/actor.ts";
import { blankReceipt, changeActor, standingReceipts } from "../../play/cards/ledger.ts";
import { followUp } from "../../play/checks/follow-up.ts";
import { allActors } from "../../play/world/actors.ts";
import { requireGM } from "../../play/world/refusal.ts";

/** Whether a card has changed a pool since it was last refilled. */
function hasOpenChange(actor: MagiaActor, pool: string): boolean {
  const last = standingReceipts(actor).findLast(
    ({ paid, result }) => pool in paid.pools || pool in result.pools || result.refilled?.includes(pool),
  );
  return last !== undefined && !last.result.refilled;
}

/** Refills some pools and forgets what counts once a night, for NPCs and unlinked tokens too. */
async function renew(pools: string[]): Promise<void> {
  requireGM();
  const renewActor = async (actor: MagiaActor): Promise<void> => {
    await changeActor(actor, (draft) => {
      const own = Object.entries(actor.system.pools).filter(([name]) => pools.includes(name));
      for (const [name, { value, max }] of own) draft.shift(name, max - value);
      draft.unmark(() => true);
      // What was spent before is no longer missing, so undoing it must give nothing back.
      const refilled = own.map(([name]) => name).filter((name) => hasOpenChange(actor, name));
      if (refilled.length > 0)
        return { ...blankReceipt(actor, foundry.utils.randomID()), result: { pools: {}, refilled } };
    });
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
