// v14 ends effects by itself, on the active GM's client.
import { fault } from "../../common/faults.ts";
import { asData, asList, type Data } from "../../common/objects.ts";
import { isV14 } from "../../common/release.ts";
import { CONFIG, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { Combat, Combatant } from "./combat.ts";
import type { ActiveEffect } from "./effect.ts";

const expiring = new WeakSet<ActiveEffect>();

export function checkExpiry(effect: ActiveEffect, options: Data): void {
  if (expiring.has(effect) && !effect.duration.expired && !options.expiry) {
    fault(`"${effect.name}" expires twice: v14 is ending it while the system deletes it. Use one mechanism`);
  }
}

function everyActor(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const affected = tokens.filter(
    (token) => !token.actorLink && asList(asData(token._source.delta).effects).length,
  );
  return [...game.actors, ...affected.flatMap((token) => token.actor ?? [])];
}

/** A turn's expiry is anchored to whoever was acting when the effect began. */
function isExpiryEvent(effect: ActiveEffect, actor: Actor, event: string, acting?: Combatant): boolean {
  const { expiry } = effect.duration;
  if (!expiry) return true;
  if (event === "updateWorldTime") {
    return !game.combats.some((combat) => combat.started && combat.getCombatantsByActor(actor).length > 0);
  }
  if (event !== expiry) return false;
  const anchor = asData(effect.start).combatant;
  return !acting || (anchor ? anchor === acting.id : acting.actor === actor);
}

export async function expireEffects(event: string, combat?: Combat, acting?: Combatant): Promise<void> {
  if (!isV14() || !game.user.isActiveGM || !CONFIG.ActiveEffect.expiryAction) return;
  const actors = new Set(
    combat ? combat.combatants.contents.flatMap(({ actor }) => actor ?? []) : everyActor(),
  );
  const due = [...actors].flatMap((actor) =>
    actor.effects.filter(
      (effect) =>
        effect.active &&
        effect.isTemporary &&
        !expiring.has(effect) &&
        (effect._remaining ?? 0) <= 0 &&
        isExpiryEvent(effect, actor, event, acting),
    ),
  );
  // Another tab of the same GM may get there first.
  await Promise.allSettled(due.map(expire));
}

async function expire(effect: ActiveEffect): Promise<void> {
  expiring.add(effect);
  try {
    if (CONFIG.ActiveEffect.expiryAction === "delete") await effect.delete({ expiry: true });
    else await effect.update({ duration: { expired: true } });
  } finally {
    expiring.delete(effect);
  }
}
