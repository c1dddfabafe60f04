import type { CardType } from "../cards/card-type.ts";
import { occasionOf } from "../cards/check-type.ts";
import { UNOPPOSED } from "../cards/verdicts.ts";
import { effectKinds } from "../effects/effect-kind.ts";

/** The damage and healing that a lasting effect deals each turn. Each turn's damage is a wound of its own. */
export const tickCard: CardType = {
  id: "tick",
  applyToTarget(card, draft) {
    for (const [part, { kind, total }] of card.facts.amounts.entries()) {
      const landing = { card, draft, halved: false, occasion: occasionOf(card, draft, part) };
      effectKinds.get(card.facts.ruleSet, kind)?.apply?.(total, landing);
    }
    return UNOPPOSED;
  },
  saysUnchanged: true,
};
