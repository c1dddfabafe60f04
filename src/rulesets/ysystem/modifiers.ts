import { ysystemOf } from "../../data/ysystem/actor.ts";
import type { Modifier } from "../../play/rolls/modifiers.ts";
import type { Selector } from "../../rules/modifiers.ts";
import { term } from "../../rules/roll.ts";
import { DICE, encumbrance, woundPenalty } from "../../rules/ysystem/pool.ts";

/** Casting, attacks and skills: every roll but resistance. */
export const SKILL_ROLLS: readonly Selector[] = [{ kinds: ["spell", "weapon", "skill"] }];

export const woundsModifier: Modifier = {
  id: "wounds",
  rolls: [...SKILL_ROLLS, { kinds: ["check"], skills: ["physical"] }],
  to: "dice",
  terms: ({ system }) => [term("MAGIA.Term.wounds", -woundPenalty(system.health.value))],
};

/** Y7. */
export const dizzyModifier: Modifier = {
  id: "dizzy",
  to: "dice",
  terms: (actor) => [term("MAGIA.Term.dizzy", ysystemOf(actor).isDizzy ? DICE.dizzy : 0)],
};

export const YSYSTEM_MODIFIERS: Modifier[] = [
  woundsModifier,
  dizzyModifier,
  { id: "dice", to: "dice", terms: ({ system }) => system.bonusTerms("dice") },
  {
    id: "encumbrance",
    // Armour does not hinder casting.
    rolls: [{ kinds: ["weapon", "skill"], attributes: ["des", "fue"] }],
    to: "bonus",
    terms(actor) {
      const system = ysystemOf(actor);
      return [term("MAGIA.Term.encumbrance", -encumbrance(system.worn("armour"), system.worn("shield")))];
    },
  },
];
