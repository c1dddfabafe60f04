/** Where a fight stands, as seen from the combatant whose turns a timer counts. */
export interface Fight {
  combat: string;
  round: number;
  /** That combatant's turn in this round has yet to start. */
  waiting: boolean;
}

export interface Moment {
  time: number;
  fight: Fight | null;
}

/** In combat, rounds count and the clock does not. Out of combat the clock counts. */
export interface Timer {
  roundSeconds: number;
  /** The world time at which it was started, or last carried into a fight or out of one. Format 1 has none. */
  since?: number;
  /** The world time at which it ends, out of combat. */
  endsAt: number;
  /** The combat whose rounds it counts, if any. */
  combat: string | null;
  /** It ends at the start of the caster's turn in this round. */
  endRound: number;
  /** What was added to make whole rounds, taken off again after the fight. */
  padding: number;
}

export function startTimer(seconds: number, roundSeconds: number, { time, fight }: Moment): Timer {
  const timer = { roundSeconds, since: time, endsAt: time + seconds, combat: null, endRound: 0, padding: 0 };
  if (!fight || seconds <= 0) return timer;
  const rounds = Math.ceil(seconds / roundSeconds);
  return {
    ...timer,
    combat: fight.combat,
    endRound: fight.round + rounds - Number(fight.waiting),
    padding: rounds * roundSeconds - seconds,
  };
}

/** The caster's turns until it ends, or null if it is not counting this fight's rounds. */
export function roundsLeft(timer: Timer, fight: Fight | null): number | null {
  if (!fight || fight.combat !== timer.combat) return null;
  return Math.max(0, timer.endRound - fight.round + Number(fight.waiting));
}

export function secondsLeft(timer: Timer, { time, fight }: Moment): number {
  const rounds = roundsLeft(timer, fight);
  return Math.max(0, rounds === null ? timer.endsAt - time : rounds * timer.roundSeconds - timer.padding);
}

/** Carries what is left into a fight, or out of one. */
export function carryTimer(timer: Timer, from: Moment, to: Moment): Timer {
  return startTimer(secondsLeft(timer, from), timer.roundSeconds, to);
}
