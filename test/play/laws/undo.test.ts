// Undoing cards, in whatever order, leaves nothing that only they explain.
import fc from "fast-check";
import { describe } from "vitest";
import { expect, test } from "../support/table.ts";
import { Causes } from "./support/causes.ts";
import { Coverage } from "./support/coverage.ts";
import { type Evening, evenings, playEvening } from "./support/evening.ts";
import { holds, PATIENT } from "./support/law.ts";
import { undo } from "./support/moves.ts";
import { type Registered, registered, RULE_SETS } from "./support/registries.ts";
import { pick, UNTIDY } from "./support/steps.ts";
import { among, standing, worldState } from "./support/world.ts";

const RUNS = 5;
const STEPS = 36;
/** While something registered has not come up, two more evenings are played, this many times at most. */
const MAX_BATCHES = 30;

/** `order` picks the cards to undo at the end, one after another. */
function undoesWhole([evening, order]: [Evening, number[]], coverage: Coverage) {
  let start: unknown;
  let causes: Causes;

  return playEvening(evening, {
    before(gm) {
      start = worldState(gm);
      causes = new Causes(gm);
    },
    afterMove(gm) {
      coverage.note(gm);
      causes.note();
      expect(causes.unexplained, `no standing card explains ${causes.unexplained}`).toEqual([]);
    },
    async after(play) {
      const { gm } = play;
      const timeWithoutCards = standing(gm).reduce(
        (time, { system }) => time - system.seconds,
        gm.game.time.worldTime,
      );
      for (let index = 0; standing(gm).length > 0; index++)
        await undo(play, among(standing(gm), among(order, index) ?? 0));
      expect(worldState(gm)).toEqual(start);
      expect(gm.game.time.worldTime).toBe(timeWithoutCards);
    },
  });
}

const holdsFor = (cases: fc.Arbitrary<Evening>, coverage: Coverage, runs: number, batch?: number) =>
  holds(
    fc.tuple(cases, fc.array(pick, { maxLength: 8 })),
    runs,
    (each) => undoesWhole(each, coverage),
    batch,
  );

/** Short evenings of the effects that have not come up and, once all have, whole ones. */
function furtherEvenings(parts: Registered, { missingEffects: effectKinds }: Coverage) {
  return effectKinds.length > 0
    ? evenings({ ...parts, effectKinds }, { use: 5, time: 1 }, 10)
    : evenings(parts, UNTIDY, STEPS);
}

describe.each(RULE_SETS)("%s", (ruleSet) => {
  test("undoing in any order leaves nothing of any kind of effect or card", PATIENT, async () => {
    const parts = await registered(ruleSet);
    const coverage = new Coverage(parts);
    await holdsFor(evenings(parts, UNTIDY, STEPS), coverage, RUNS);
    for (let batch = 1; batch <= MAX_BATCHES && coverage.missing.size > 0; batch++)
      await holdsFor(furtherEvenings(parts, coverage), coverage, 2, batch);
    expect([...coverage.missing], "what the evenings never met").toEqual([]);
  });
});
