import { lastingOf } from "../../data/lasting.ts";
import type { CardType } from "../cards/card-type.ts";
import { UNOPPOSED } from "../cards/verdicts.ts";
import { effectAt } from "../world/actors.ts";

/** A caster ends their own spell on someone else. `subject` is the effect's UUID. */
export const dismissCard: CardType = {
  id: "dismiss",
  applyToTarget({ facts }, draft) {
    const effect = effectAt(facts.subject);
    if (effect?.parent === draft.actor && lastingOf(effect)?.caster === facts.actor) draft.remove(effect);
    return UNOPPOSED;
  },
};
