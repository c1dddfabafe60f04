import { isActor } from "../../data/actor.ts";
import { lastingOf } from "../../data/lasting.ts";
import { pixelsPerMetre, pixelsPerUnit } from "../../foundry/scenes.ts";
import { parseMetresValue } from "../../rules/changes.ts";
import { LIMITS } from "../../rules/limits.ts";
import { allTokens } from "../summons/holders.ts";
import type { Token } from "../targeting/targets.ts";
import { isKeeper } from "../world/leader.ts";
import { withLock } from "../world/locks.ts";
import { ownWrite } from "../world/writes.ts";
import type { EffectKind } from "./effect-kind.ts";

export const lightEffect: EffectKind = {
  id: "light",
  label: "MAGIA.Change.light",
  synonyms: "ilumina, svieti",
  input: { type: "metres", min: 0, max: LIMITS.metres },
  timing: "lasting",
};

/** Gives a token the light of its actor's brightest spell, or its own light back. It keeps its own in a flag meanwhile. */
async function relight(token: Token): Promise<void> {
  const { actor, parent: scene } = token;
  if (!isActor(actor) || !scene?.tokens.has(token.id ?? "") || !token.isOwner) return;
  const metres = Math.max(
    0,
    ...actor.system.changesOf("light").map(({ change }) => parseMetresValue(change.value) ?? 0),
  );
  const kept = token.flags.magia?.ownLight ?? null;
  if (metres === 0 && !kept) return;
  const { bright = 0, dim = 0 } = token._source.light;
  const own = kept ?? { bright: bright ?? 0, dim: dim ?? 0 };
  const radius = Math.round((100 * metres * pixelsPerMetre(scene)) / pixelsPerUnit(scene)) / 100;
  const light = { bright: Math.max(own.bright, radius), dim: Math.max(own.dim, radius) };
  if (metres > 0 && kept && light.bright === bright && light.dim === dim) return;
  await token.update({ light, flags: { magia: { ownLight: metres > 0 ? own : null } } }, ownWrite());
}

async function relightAll(tokens: Token[], user: string | null): Promise<void> {
  if (await isKeeper(user))
    await withLock("light", async () => void (await Promise.all(tokens.map(relight))));
}

function onEffect(effect: ActiveEffect.Implementation, user: string): void {
  const bearer: unknown = effect.parent;
  if (!isActor(bearer) || !lastingOf(effect)?.changes.some(({ kind }) => kind === "light")) return;
  void relightAll(
    bearer.token ? [bearer.token] : allTokens().filter(({ actorId }) => actorId === bearer.id),
    user,
  );
}

export function registerLight(): void {
  Hooks.on("createActiveEffect", (effect, _options, user) => onEffect(effect, user));
  Hooks.on("updateActiveEffect", (effect, _changes, _options, user) => onEffect(effect, user));
  Hooks.on("deleteActiveEffect", (effect, _options, user) => onEffect(effect, user));
  Hooks.on("createToken", (token, _options, user) => {
    const actor: unknown = token.actor;
    if (token.flags.magia?.ownLight || (isActor(actor) && actor.system.changesOf("light").length > 0))
      void relightAll([token], user);
  });
  // A light may have run out while nobody could put it out.
  Hooks.once("ready", () => {
    const lit = allTokens().filter(({ flags }) => flags.magia?.ownLight);
    if (lit.length > 0) void relightAll(lit, null);
  });
}
