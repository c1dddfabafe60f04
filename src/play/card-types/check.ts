import { t } from "../../foundry/i18n.ts";
import type { CardType } from "../cards/card-type.ts";
import { checkTypes, guardsCasting } from "../cards/check-type.ts";
import { succeeds } from "../cards/verdicts.ts";
import { settleOptions } from "../rolls/options.ts";
import { actorAt } from "../world/actors.ts";
import { Refusal } from "../world/refusal.ts";

/** A check as it was rolled. `subject` is its type, and `item` the id of the open check that it closes, if any. */
export const checkCard: CardType = {
  id: "check",
  isOwnAffair: true,
  pay({ facts }, draft) {
    const isOpen = facts.item ? draft.state.checks.some(({ id }) => id === facts.item) : draft.casting;
    if (!isOpen) throw new Refusal("MAGIA.Void.check");
    draft.closeChecks(({ id }) => id === facts.item);
  },
  applyToSelf(card, draft) {
    settleOptions(card, draft);
    const { ruleSet, subject } = card.facts;
    if (!succeeds(card.facts)) checkTypes.get(ruleSet, subject)?.fail?.(card, draft);
  },
  announce(facts) {
    const actor = actorAt(facts.actor);
    const keptCasting = actor && guardsCasting(actor, { kind: facts.subject }) && succeeds(facts);
    if (keptCasting) Hooks.callAll("magia.interrupted", actor, { continues: true });
  },
  rollNote: ({ details: { rolled, owed } }) =>
    owed ? t("MAGIA.Card.rollOf", { rolled: Number(rolled), owed: Number(owed) }) : "",
  headline: ({ subject }, failed) => t(`MAGIA.Verdict.${subject}${failed ? "Failed" : "Passed"}`),
};

/** Asks for a check. What it shows is read from the actor, so it closes by itself. */
export const promptCard: CardType = { id: "prompt", isNotice: true };
