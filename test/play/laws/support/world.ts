// Reading the table, for the moves and the laws.
import type { Tab } from "../../support/tab.ts";

export const among = <T>(list: T[], pick: number): T | undefined => list[pick % list.length];

export const tokensAt = (gm: Tab): any[] => [...gm.game.scenes.active.tokens.contents];

/** The cards that can be undone, oldest first. */
export const standing = (gm: Tab): any[] =>
  [...gm.game.messages.contents].filter(({ system }) =>
    ["applied", "waiting"].includes(system.outcome.state),
  );

const sorted = (list: any, read: (each: any) => string): string[] => [...list].map(read).sort();

function actorState({ system, effects, items, statuses }: any) {
  const casting = system.activeCasting;
  return {
    pools: system.pools,
    attributes: system.attributes,
    bonuses: system.bonuses,
    casting: casting && `${casting.name}, round ${casting.round}`,
    marks: sorted(system.marks, String),
    // One check can stand for several rolls.
    rollsOwed: [...system.checks]
      .flatMap(({ kind, difficulty, further = [] }) => [difficulty, ...further].map((n) => `${kind} ${n}`))
      .sort(),
    effects: sorted(effects, ({ name }) => name),
    statuses: sorted(statuses, String),
    items: sorted(items, ({ name, type }) => `${type} ${name}`),
  };
}

/** All that play changes, as plain data with no ids in it. */
export const worldState = (gm: Tab): any[] =>
  JSON.parse(JSON.stringify(tokensAt(gm).map(({ name, actor }) => ({ name, ...actorState(actor) }))));
