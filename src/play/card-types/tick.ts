import type { CardData } from "../../data/card.ts";
import type { Dealt } from "../../data/lasting.ts";
import { t } from "../../foundry/i18n.ts";
import { clamp, LIMITS } from "../../rules/limits.ts";
import type { CardType } from "../cards/card-type.ts";
import { occasionOf } from "../cards/check-type.ts";
import { UNOPPOSED } from "../cards/verdicts.ts";
import { effectKinds, type Landing } from "../effects/effect-kind.ts";

/** One part of a lasting effect that acts each turn. With no `kind`, it stands for that effect's end. */
export interface TurnSource {
  effect: string;
  kind: string;
  type?: string;
  pierces: boolean;
}

/** The facts of a tick card: all that happened to one actor in some turns, in its true order. */
export interface Turns {
  sources: TurnSource[];
  /** An index into `sources`, and the amount rolled. */
  steps: [source: number, amount: number][];
  /** By the id of each effect, where its count stands afterwards. */
  dealt: Record<string, Dealt>;
  /** More turns passed than one card deals. */
  isCut: boolean;
}

/** A card of format 1 lists only its amounts. */
export function turnsOn({ details, amounts, pierces }: CardData): Turns {
  if (Array.isArray(details.sources) && Array.isArray(details.steps)) return details as unknown as Turns;
  const sources = amounts.map(({ kind }) => ({ effect: "", kind, pierces }));
  return { sources, steps: amounts.map(({ total }, index) => [index, total]), dealt: {}, isCut: false };
}

/** The clock works a card out with this, and the keeper then applies it with this. */
export function takeStep(
  landing: Omit<Landing, "halved" | "pierces">,
  { effect, kind, type, pierces }: TurnSource,
  amount: number,
): void {
  const { draft } = landing;
  if (!kind) return draft.outlive(effect);
  const whole = clamp(Math.floor(amount) || 0, 0, LIMITS.amount);
  effectKinds.get(draft.actor.system.rules.id, kind)?.apply?.(whole, {
    draft,
    occasion: { ...landing.occasion, effect, by: undefined },
    pierces,
    type,
    isTurn: true,
  });
}

/** The damage and healing that lasting effects deal each turn. Each turn's damage is a wound of its own. */
export const tickCard: CardType = {
  id: "tick",
  applyToTarget(card, draft) {
    if (draft.actor.uuid !== card.facts.actor) return UNOPPOSED;
    const { sources, steps } = turnsOn(card.facts);
    const landing = { draft, occasion: occasionOf(card, draft) };
    for (const [index, amount] of steps) if (sources[index]) takeStep(landing, sources[index], amount);
    return UNOPPOSED;
  },
  rollNote: (facts) => (turnsOn(facts).isCut ? t("MAGIA.Card.turnsCut") : ""),
  saysUnchanged: true,
};
