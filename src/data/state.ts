import type { Casting } from "../rules/casting.ts";
import type { PoolName } from "../rules/pools.ts";
import type { Result } from "../rules/test.ts";

/** A roll that an actor owes: Concentration (D8), Resistencia física or Resistencia mental. */
export interface Check {
  id: string;
  kind: "concentration" | "physical" | "mental";
  cause: "wound" | "distraction" | "spell" | "narrator";
  /** The damage, the attack number or the threshold behind it. */
  amount: number;
  difficulty: number;
  /** The difficulty is settled, so it can be rolled. */
  confirmed: boolean;
  /** The card that asks for it. A check with a card of its own has that card's id. */
  card: string;
  secret: boolean;
}

/** What play changes on an actor, all of it written in one update. */
export interface ActorState {
  pools: Partial<Record<PoolName, number>>;
  ongoing: Casting | null;
  checks: Check[];
  /** What has happened once and counts until the next game night, such as `flashback` or `health:11`. */
  marks: string[];
}

/** An effect or an item on an actor, as plain data. */
export interface Carried {
  type: "ActiveEffect" | "Item";
  data: { _id: string; name: string; type?: string } & Record<string, unknown>;
}

/** What really changed, after clamping. */
export interface Difference {
  pools: Partial<Record<PoolName, number>>;
  ongoing?: { before: Casting | null; after: Casting | null };
  checks?: { added: Check[]; removed: Check[] };
  marks?: { added: string[]; removed: string[] };
  created?: Carried[];
  removed?: Carried[];
}

/** How a roll fared against one target. */
export interface Verdict {
  result: Result | "immune" | "parried";
  defence: number | null;
  save: number | null;
  /** The damage that armour or a ward took off. */
  soaked: number;
}

/** What one card did to one actor. */
export interface Receipt {
  card: string;
  revision: number;
  /** Tokens inherit their actor's data and copies take it along, so a receipt names its own actor. */
  actor: string;
  /** A blind roll stays `paid` until the GM lets it land. */
  stage: "paid" | "applied" | "undone";
  /** The cost, which no revision changes, and all the rest. */
  paid: Difference;
  result: Difference;
  verdict: Verdict | null;
}
