import type { Line } from "../../data/card.ts";
import type { CardContext } from "../cards/card-type.ts";

/** What sets a card's run through its keeper off. */
export type Cause =
  /** The card is new, so whatever it claims to have done already is ignored. */
  | "posted"
  /** It was left unfinished, or its author threw the dice again. */
  | "resumed"
  /** A GM changed it, so the run may take back what an earlier one did. */
  | "revised"
  /** A GM pressed Apply, which also lets land whatever waited for the GM. */
  | "released";

export interface Trigger {
  cause: Cause;
  /** The UUIDs of actors to judge afresh, although the roll is the same. */
  rejudged?: string[];
  /** The id of the GM's order that this carries out. */
  order?: string;
  /** News can come late, so it is dropped if some keeper has dealt with the card by the time its turn comes. */
  ifPending?: boolean;
}

/** Why a card's result is held back while only its cost is taken. */
export type Hold = "blind" | "summons" | "keeper";

/** One run of a card through its keeper, once the card has been admitted. */
export interface Run extends Required<Pick<Trigger, "cause" | "rejudged">> {
  card: CardContext;
  /** What the card showed before this run, and for which throw of its dice. */
  earlier: { lines: Line[]; revision: number };
  hold: Hold | null;
  /** The UUIDs of what the GM allows it to summon. */
  approved: string[];
}

export function isByGM({ cause }: Trigger): boolean {
  return cause === "revised" || cause === "released";
}
