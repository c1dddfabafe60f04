import { ruleSetOfType } from "../../data/models.ts";
import { isSpell } from "../../data/spell.ts";
import { Registry } from "../../rules/registry.ts";
import { requireOwned } from "../world/actors.ts";
import { Refusal } from "../world/refusal.ts";
import type { Attempt } from "./attempt.ts";
import { CastAttempt } from "./cast.ts";

/** What a click on an item of one subtype attempts. `id` is the subtype. */
export interface ItemUse {
  id: string;
  attempt(item: Item.Implementation): Attempt;
}

export const itemUses = new Registry<ItemUse>();

export function useOf(item: Item.Implementation): ItemUse | undefined {
  const ruleSet = ruleSetOfType(item.type);
  return ruleSet ? itemUses.get(ruleSet, item.type) : undefined;
}

export function attemptWith(item: Item.Implementation): Attempt {
  const use = useOf(item);
  if (use) return use.attempt(item);
  requireOwned(item.parent);
  throw new Refusal("MAGIA.Refusal.cannotUse", { name: item.name });
}

export function castAttempt(item: unknown): CastAttempt {
  const attempt = isSpell(item) && attemptWith(item);
  if (!(attempt instanceof CastAttempt)) throw new Refusal("MAGIA.Refusal.noSpell");
  return attempt as CastAttempt;
}
