export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** What a user can set in the roll dialog, and a `magia.preCast` hook can change. */
export interface Choices {
  mode: Mode;
  bonus: number;
  /** Set by the Narrator for a d20 spell, or for any skill roll. */
  difficulty: number | null;
  extraDice: number;
  extraCost: number;
  profession: boolean;
  helpers: number;
  feat: boolean;
  flashback: boolean;
  /** Proezas spent on exploding dice of weapon damage. */
  damageFeats: number;
}

export const NO_CHOICES: Choices = {
  mode: "public",
  bonus: 0,
  difficulty: null,
  extraDice: 0,
  extraCost: 0,
  profession: false,
  helpers: 0,
  feat: false,
  flashback: false,
  damageFeats: 0,
};
