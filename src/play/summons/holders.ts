import type { Carried } from "../../data/receipt.ts";
import type { Token } from "../targeting/targets.ts";
import { effectAt } from "../world/actors.ts";

/* Which effect keeps which creatures here. */

function allTokens(): Token[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
}

export function summonedTokens(): Token[] {
  return allTokens().filter(({ flags }) => Boolean(flags.magia?.summoned));
}

/** An unlinked summoner who is carried to another scene becomes another token, but its effect keeps its id. */
export function holderOf(token: Token): ActiveEffect.Implementation | null {
  const uuid = token.flags.magia?.summoned?.effect;
  if (!uuid) return null;
  const among = (tokens: Token[]): ActiveEffect.Implementation | undefined =>
    tokens.map(({ actor }) => actor?.effects.get(uuid.split(".").at(-1) ?? "")).find(Boolean);
  const named = effectAt(uuid);
  if (!uuid.startsWith("Scene.") || (uuid.startsWith(`${token.parent?.uuid}.`) && named)) return named;
  return among(token.parent?.tokens.contents ?? []) ?? named ?? among(allTokens()) ?? null;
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
