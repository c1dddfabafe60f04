import type { MagiaActor } from "../../data/actor.ts";
import type { RollOption } from "../../play/rolls/options.ts";
import { Refusal } from "../../play/world/refusal.ts";
import { DICE, helpersBonus, PROFESSION_BONUS } from "../../rules/ysystem/pool.ts";
import { useOnce } from "./feats.ts";
import { SKILL_ROLLS } from "./modifiers.ts";

/* The choices in a Ysystem roll that cost no feat. */

export const extraDiceOption: RollOption = {
  id: "extraDice",
  input: { type: "number" },
  modifier: { to: "dice", label: "MAGIA.Term.extraDice", amount: (dice) => dice },
};

export const professionOption: RollOption = {
  id: "profession",
  input: { type: "tick" },
  rolls: SKILL_ROLLS,
  modifier: { to: "bonus", label: "MAGIA.Term.profession", amount: () => PROFESSION_BONUS },
};

export const helpersOption: RollOption = {
  id: "helpers",
  input: { type: "number", min: 0 },
  rolls: SKILL_ROLLS,
  modifier: { to: "bonus", label: "MAGIA.Term.helpers", amount: helpersBonus },
};

function hasFlashback({ system }: MagiaActor): boolean {
  return system.isCharacter && !system.marks.includes("flashback");
}

/** Once a game night, and not together with a feat's die. */
export const flashbackOption: RollOption = {
  id: "flashback",
  input: { type: "tick" },
  rolls: SKILL_ROLLS,
  isOffered: ({ throwsDice, actor }) => throwsDice && hasFlashback(actor),
  modifier: { to: "dice", label: "MAGIA.Term.flashback", amount: () => DICE.flashback },
  check(isTicked, { actor }) {
    if (isTicked && !hasFlashback(actor)) throw new Refusal("MAGIA.Void.used");
  },
  facts: (isTicked) => ({ flashback: Boolean(isTicked) }),
  pay({ facts }, draft) {
    if (facts.flashback) useOnce(draft, "flashback");
  },
};
