import type { MagiaActor } from "../../data/actor.ts";
import type { Carried } from "../../data/receipt.ts";
import type { Token } from "../targeting/targets.ts";
import { actorAt, effectAt } from "../world/actors.ts";

/* Which effect keeps which creatures here. */

export function allTokens(): Token[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
}

export function summonedTokens(): Token[] {
  return allTokens().filter(({ flags }) => Boolean(flags.magia?.summoned));
}

export const effectIdIn = (uuid: string): string => uuid.split(".").at(-1) ?? "";

function bearerIn(uuid: string): MagiaActor | null {
  return actorAt(uuid.replace(/\.ActiveEffect\.\w+$/, ""));
}

function borneBy(tokens: Token[], uuid: string): ActiveEffect.Implementation | null {
  return tokens.map(({ actor }) => actor?.effects.get(effectIdIn(uuid))).find(Boolean) ?? null;
}

/** An unlinked bearer who is carried to another scene becomes another token, but its effect keeps its id. */
export function followEffect(uuid: string): ActiveEffect.Implementation | null {
  return bearerIn(uuid) || !uuid.startsWith("Scene.") ? effectAt(uuid) : borneBy(allTokens(), uuid);
}

/** A creature stays with its summoner while they share a scene, and otherwise with the copy of it that is beside it. */
export function holderOf(token: Token): ActiveEffect.Implementation | null {
  const uuid = token.flags.magia?.summoned?.effect;
  if (!uuid) return null;
  const isAway = uuid.startsWith("Scene.") && bearerIn(uuid)?.token?.parent !== token.parent;
  return (isAway ? borneBy(token.parent?.tokens.contents ?? [], uuid) : null) ?? followEffect(uuid);
}

/** The effect may have been deleted already. */
export function creaturesOf({ uuid }: ActiveEffect.Implementation): Token[] {
  return summonedTokens().filter(
    (token) => (holderOf(token)?.uuid ?? token.flags.magia?.summoned?.effect) === uuid,
  );
}

/** An effect's creatures as they stand, by the id of their scene. */
export function creatureData(effect: ActiveEffect.Implementation): NonNullable<Carried["tokens"]> {
  const data: NonNullable<Carried["tokens"]> = {};
  for (const token of creaturesOf(effect))
    (data[token.parent?.id ?? ""] ??= []).push({
      ...token.toObject(),
      _id: token.id ?? "",
      name: token.name,
    });
  return data;
}
