// Random steps of an evening. They hold only numbers, which pick from whatever the table has by then, so any can be dropped.
import fc from "fast-check";

export const pick = fc.noBias(fc.nat(59));

const targets = fc.array(pick, { maxLength: 3 });

/** `luck` picks the dice, `option` a choice of the dialog, and `then` buttons to press on the card that comes of it. */
const roll = {
  who: pick,
  what: pick,
  targets,
  luck: pick,
  option: pick,
  secret: fc.constantFrom(false, false, true),
  then: fc.array(pick, { maxLength: 2 }),
};

/** What each kind of step is drawn with. `moves.ts` plays them. */
const STEPS = {
  use: roll,
  skill: roll,
  owed: roll,
  sheet: { who: pick, what: pick, targets },
  press: { card: pick, button: pick, targets },
  visit: { card: pick, button: pick },
  again: { card: pick },
  undo: { card: pick, dependents: fc.boolean() },
  sleep: { hours: fc.constantFrom(1, 8) },
  time: { seconds: fc.integer({ min: 1, max: 14 }) },
  turn: { first: pick },
  turnBack: {},
  leave: { who: pick },
  join: { who: pick },
  endFight: {},
};

export type StepKind = keyof typeof STEPS;
export type Step = { do: StepKind } & Record<string, any>;

/** How often each kind comes. */
export type Mix = Partial<Record<StepKind, number>>;

export const UNTIDY: Mix = {
  ...Object.fromEntries(Object.keys(STEPS).map((kind) => [kind, 1])),
  use: 14,
  owed: 3,
  sheet: 4,
  press: 4,
  undo: 3,

  sleep: 2,
  time: 2,
  turn: 3,
};

export function steps(mix: Mix, maxLength: number): fc.Arbitrary<Step[]> {
  const kinds = Object.entries(mix).map(([kind, weight]) => ({
    weight,
    arbitrary: fc.record<Step>({ do: fc.constant(kind as StepKind), ...STEPS[kind as StepKind] }),
  }));
  return fc.array(fc.oneof(...kinds), { maxLength, size: "max" });
}
