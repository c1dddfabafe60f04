import type { Fight, Moment } from "../../rules/timer.ts";

/** Combats as they stood when they were deleted, so that timers can carry what was left out of them. */
const ended = new Map<string, Combat.Implementation>();

export function rememberEnded(combat: Combat.Implementation): void {
  if (combat.id) ended.set(combat.id, combat);
}

function turnOf(combat: Combat.Implementation, actor: string): number {
  return combat.turns.findIndex((combatant) => combatant.actor?.uuid === actor);
}

function fightAt(combat: Combat.Implementation, turn: number): Fight {
  return { combat: combat.id ?? "", round: combat.round, waiting: turn > (combat.turn ?? -1) };
}

export function combatantOf(actor: string): Combatant.Implementation | null {
  const combats = game.combats.contents.toSorted((a, b) => Number(b.started) - Number(a.started));
  return combats.map((combat) => combat.turns[turnOf(combat, actor)]).find(Boolean) ?? null;
}

/** The started combat that an actor is in, on whichever scene. */
export function fightOf(actor: string): Fight | null {
  for (const combat of game.combats) {
    const turn = combat.started ? turnOf(combat, actor) : -1;
    if (turn >= 0) return fightAt(combat, turn);
  }
  return null;
}

/** Whether two actors are both in a combat, and the first acts later. */
export function actsAfter(combatId: string, actor: string, other: string): boolean {
  const combat = game.combats.get(combatId);
  return combat !== undefined && turnOf(combat, other) >= 0 && turnOf(combat, actor) > turnOf(combat, other);
}

/** The round in which the combatant's turn last started; 0 before its first. */
export function lastTurn({ round, waiting }: Fight): number {
  return round - Number(waiting);
}

/** An effect counts its caster's turns, or its bearer's if the caster is not fighting. */
export function momentOf(caster: string, bearer: string): Moment {
  return { time: game.time.worldTime, fight: fightOf(caster) ?? fightOf(bearer) };
}

/** The same in one given combat, which may have ended or lost them both. */
export function momentIn(combatId: string | null, caster: string, bearer: string): Moment {
  const combat = combatId ? (game.combats.get(combatId) ?? ended.get(combatId)) : undefined;
  if (!combat?.round) return { time: game.time.worldTime, fight: null };
  const turn = [caster, bearer].map((actor) => turnOf(combat, actor)).find((index) => index >= 0) ?? -1;
  return { time: game.time.worldTime, fight: fightAt(combat, turn) };
}
