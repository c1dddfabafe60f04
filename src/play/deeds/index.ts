import type { CardKind } from "../../data/card.ts";
import * as actions from "./actions.ts";
import type { Deed } from "./deed.ts";
import * as spells from "./spells.ts";

export function deedOf(kind: CardKind): Deed {
  const deeds: Record<CardKind, Deed> = { ...actions, ...spells, prompt: {} };
  return deeds[kind];
}
