import type { Change } from "../rules/changes.ts";
import type { Timer } from "../rules/timer.ts";

/** A creature or an item that a spell calls up. */
export interface Summon {
  uuid: string;
  name: string;
  count: number;
}

/** What makes an Active Effect a lasting spell. It is kept in `flags.magia.lasting`. */
export interface Lasting {
  card: string;
  /** The spell's identity, so that it never stacks with itself. */
  spell: string;
  caster: string;
  /** D9: the attack number that made it. */
  strength: number;
  /** Its whole length and what is left. Both are null if it is ended by hand; `until` may then say when. */
  seconds: number | null;
  timer: Timer | null;
  until: string;
  changes: Change[];
  /** The bearer's turn, or the world time, up to which its damage and healing each turn were dealt. */
  dealt: { combat: string | null; round: number; time: number };
  pierces: boolean;
  summons: Summon[];
  /** The token that summoned creatures appear beside. */
  near: string;
  secret: boolean;
}

/** On a summoned token or item: the effect that it ends with. */
export interface Summoned {
  effect: string;
}

/** Reads an effect, or an effect's data. */
export function lastingOf(effect: object): Lasting | null {
  return (effect as Partial<ActiveEffect.Implementation>).flags?.magia?.lasting ?? null;
}

export function isCreature({ uuid }: Summon): boolean {
  return /(^|\.)Actor\.\w+$/.test(uuid);
}
