import type { Occasion } from "../../data/actor.ts";
import type { CardData, CardTarget } from "../../data/card.ts";
import type { SpellData } from "../../data/spell.ts";
import type { Difference, Verdict } from "../../data/state.ts";
import type { Draft } from "../keeper/draft.ts";

/** A card as its keeper reads it. */
export interface Play {
  id: string;
  facts: CardData;
  spell: SpellData | null;
  /** Not everyone can see the card. */
  secret: boolean;
  byGM: boolean;
  /** What whoever acts has paid, once that is known. */
  paid: Difference | null;
}

/** What one kind of card does. Each step only fills in a draft, and may throw a Refusal to void the card. */
export interface Deed {
  /** The cost: taken once, even for a blind roll, and kept through every reroll. */
  pay?(play: Play, draft: Draft): void;
  /** What the result means for whoever acts. */
  own?(play: Play, draft: Draft): void;
  /** What it means for one target. */
  land?(play: Play, draft: Draft, target: CardTarget): Verdict;
}

export const UNOPPOSED: Verdict = { result: "hit", defence: null, save: null, soaked: 0 };

/** The checks that a private card causes, or a hidden token owes, get private cards of their own. */
export function occasionOf(play: Play, { actor }: Draft, part = 0): Occasion {
  const secret = play.secret || Boolean(actor.token?.hidden);
  return {
    id: [play.id, play.facts.revision, actor.uuid, part].join(),
    card: secret ? null : play.id,
    secret,
  };
}
