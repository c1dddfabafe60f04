import { isActor } from "../../data/actor.ts";
import { isCreature, lastingOf } from "../../data/lasting.ts";
import { postCard } from "../cards/post.ts";
import { mayEnd, removeEffects } from "../lasting/lasting.ts";
import { creaturesOf, holderOf } from "../summons/holders.ts";
import { guardImported } from "../summons/imports.ts";
import { dismissStrays, dismissSummons } from "../summons/summons.ts";
import { asTarget, cardTarget } from "../targeting/targets.ts";
import { actorAt, requireOwned } from "../world/actors.ts";
import { isKeeper } from "../world/leader.ts";
import { withLock } from "../world/locks.ts";
import { Refusal } from "../world/refusal.ts";
import { ownReason } from "../world/writes.ts";
import { checkHeldSpells } from "./clock.ts";

/** Ends an effect by hand. Its caster can end it on someone else's actor too, through a card. */
export async function dismiss(effect: ActiveEffect.Implementation): Promise<void> {
  const bearer: unknown = effect.parent;
  const lasting = lastingOf(effect);
  if (!isActor(bearer)) return;
  if (bearer.isOwner && !mayEnd(effect)) throw new Refusal("MAGIA.Refusal.lockOut", { name: effect.name });
  if (bearer.isOwner || !lasting)
    return withLock(requireOwned(bearer).uuid, () => removeEffects([effect], "hand"));
  const about = { title: effect.name, img: effect.img ?? "", subject: effect.uuid };
  const caster = requireOwned(actorAt(lasting.caster));
  const targets = [cardTarget(asTarget(bearer))];
  await postCard(caster, { kind: "dismiss", ...about, targets }, { secret: lasting.secret });
}

async function afterEffectDeleted(
  effect: ActiveEffect.Implementation,
  options: object,
  user: string,
): Promise<void> {
  // A player who ends a summons can remove its items, but not its tokens.
  const isDone = ownReason(options) && game.users.get(user)?.isGM;
  if (ownReason(options) === "hand" && lastingOf(effect)?.hold) void checkHeldSpells();
  if (!isDone && lastingOf(effect)?.summons.length && (await isKeeper(user))) await dismissSummons(effect);
}

/** A spell that did nothing but keep some creatures here ends with the last of them. */
async function afterTokenDeleted(token: TokenDocument.Implementation, options: object): Promise<void> {
  if (ownReason(options) || !(await isKeeper(null))) return;
  const effect = holderOf(token);
  const lasting = effect && lastingOf(effect);
  const isSpent = lasting?.changes.length === 0 && lasting.summons.every(isCreature);
  if (effect && isSpent && creaturesOf(effect).length === 0) await dismiss(effect);
  await dismissStrays();
}

export async function sweepStrays(): Promise<void> {
  if (await isKeeper(null)) await dismissStrays();
}

/** Summons and their effect last or end together, however either goes. */
export function registerDismissal(): void {
  Hooks.on("deleteActiveEffect", (effect, options, user) => void afterEffectDeleted(effect, options, user));
  Hooks.on("deleteToken", (token, options) => void afterTokenDeleted(token, options));
  Hooks.on(
    "createToken",
    ({ flags }, options) => void (flags.magia?.summoned && !ownReason(options) && sweepStrays()),
  );
  Hooks.on("deleteActor", (_actor, options) => void (ownReason(options) || sweepStrays()));
  Hooks.on("deleteScene", () => void sweepStrays());
  Hooks.on("preDeleteActor", guardImported);
}
