// Which of the registered effect kinds and card types some evenings have met.
import type { Tab } from "../../support/tab.ts";
import type { Registered } from "./registries.ts";

export class Coverage {
  readonly missing: Set<string>;

  constructor(private readonly registered: Registered) {
    const { effectKinds, cardTypes } = registered;
    this.missing = new Set([
      ...effectKinds.map(({ id }) => `effect ${id}`),
      ...cardTypes.map(({ id }) => `card ${id}`),
    ]);
  }

  /** The effect kinds that have not come up. */
  get missingEffects() {
    return this.registered.effectKinds.filter(({ id }) => this.missing.has(`effect ${id}`));
  }

  /** A card counts once it has taken effect, and an effect once it has landed on someone. */
  note(gm: Tab) {
    for (const { system } of gm.game.messages.contents) {
      const { state, lines } = system.outcome;
      if (state === "applied" || state === "settled") this.missing.delete(`card ${system.kind}`);
      if (system.spell && lines.some(({ verdict }: any) => verdict?.result === "hit"))
        for (const { kind } of system.readSpell().effects) this.missing.delete(`effect ${kind}`);
    }
  }
}
