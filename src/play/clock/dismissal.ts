import { isActor } from "../../data/actor.ts";
import { lastingOf } from "../../data/lasting.ts";
import { postCard } from "../cards/post.ts";
import { removeEffects } from "../lasting/lasting.ts";
import { dismissStrays } from "../summons/creatures.ts";
import { dismissSummons } from "../summons/summons.ts";
import { asTarget, cardTarget } from "../targeting/targets.ts";
import { actorAt, requireOwned } from "../world/actors.ts";
import { isKeeper } from "../world/leader.ts";
import { withLock } from "../world/locks.ts";
import { ownReason } from "../world/writes.ts";

/** Ends an effect by hand. Its caster can end it on someone else's actor too, through a card. */
export async function dismiss(effect: ActiveEffect.Implementation): Promise<void> {
  const bearer: unknown = effect.parent;
  const lasting = lastingOf(effect);
  if (!isActor(bearer)) return;
  if (bearer.isOwner || !lasting) {
    return withLock(requireOwned(bearer).uuid, () => removeEffects([effect]));
  }
  const about = { title: effect.name, img: effect.img ?? "", subject: effect.uuid };
  const caster = requireOwned(actorAt(lasting.caster));
  const targets = [cardTarget(asTarget(bearer))];
  await postCard(caster, { kind: "dismiss", ...about, targets }, { secret: lasting.secret });
}

async function afterDeletion(
  effect: ActiveEffect.Implementation,
  options: object,
  user: string,
): Promise<void> {
  // A player who ends a summons can remove its items, but not its tokens.
  const isDone = ownReason(options) && game.users.get(user)?.isGM;
  if (!isDone && lastingOf(effect)?.summons.length && (await isKeeper(user))) await dismissSummons(effect);
}

export async function sweepStrays(): Promise<void> {
  if (await isKeeper(null)) await dismissStrays();
}

/** Summons leave with their effect, however it ends, and with their summoner. */
export function registerDismissal(): void {
  Hooks.on("deleteActiveEffect", (effect, options, user) => void afterDeletion(effect, options, user));
  Hooks.on("deleteActor", () => void sweepStrays());
  Hooks.on("deleteToken", () => void sweepStrays());
}
