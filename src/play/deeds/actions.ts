import { isCard } from "../../data/card.ts";
import { t } from "../../foundry/i18n.ts";
import { derivedId } from "../../rules/text.ts";
import { afterSleep } from "../../rules/ysystem/power.ts";
import { DEFENCES, GUARD_BONUS } from "../../rules/ysystem/values.ts";
import { beingAt } from "../actors.ts";
import { statusData } from "../conditions.ts";
import type { Draft } from "../keeper/draft.ts";
import { cardsAfter } from "../keeper/receipts.ts";
import { Refusal } from "../refusal.ts";
import { type Deed, occasionOf, type Play, UNOPPOSED } from "./deed.ts";
import { leaveEffect } from "./landing.ts";
import {
  hasLanded,
  heal,
  judge,
  parryMark,
  payForDice,
  settleFeats,
  spendFeats,
  succeeds,
  wound,
} from "./rolls.ts";

export const skill: Deed = {
  pay: payForDice,
  own: settleFeats,
  land: (play, draft, target) => judge(play, draft.actor, target),
};

export const weapon: Deed = {
  pay: payForDice,
  /** Proezas for damage are spent only on a hit. */
  own(play, draft) {
    const hits = play.facts.targets.some((target) => {
      const victim = beingAt(target.actor);
      return victim && hasLanded(judge(play, victim, target));
    });
    if (hits && play.facts.damageFeats > 0) spendFeats(draft, play.facts.damageFeats);
    settleFeats(play, draft);
  },
  /** A critical doubles the fixed damage and ignores armour. */
  land(play, draft, target) {
    const verdict = judge(play, draft.actor, target);
    if (!hasLanded(verdict)) return verdict;
    const critical = play.facts.grade?.critical ?? false;
    const amount = play.facts.amount("damage") * (critical ? 2 : 1) + play.facts.amount("boost");
    return { ...verdict, soaked: wound(play, draft, amount, { pierces: critical }) };
  },
};

/** `subject` is the kind of check, and `item` the id of the open check that it closes, if any. */
export const check: Deed = {
  pay({ facts }, draft) {
    const isOpen = facts.item
      ? draft.state.checks.some(({ id }) => id === facts.item)
      : draft.actor.system.activeCasting;
    if (!isOpen) throw new Refusal("MAGIA.Void.check");
    draft.closeChecks(({ id }) => id === facts.item);
  },
  own(play, draft) {
    settleFeats(play, draft);
    const { id, facts } = play;
    if (succeeds(facts) || facts.subject === "mental") return;
    if (facts.subject === "physical" || draft.state.ongoing?.card === facts.answers) draft.endCasting("lost");
    if (facts.subject !== "physical") return;
    draft.closeChecks(({ kind }) => kind === "physical");
    if (!draft.actor.statuses.has("unconscious"))
      draft.create("ActiveEffect", statusData("unconscious", derivedId(id)));
  },
};

export const distract: Deed = {
  land(play, draft) {
    draft.state = draft.actor.system.interrupted(draft.state, "distraction", 0, occasionOf(play, draft));
    return UNOPPOSED;
  },
};

/** A blow is answered at once: what has followed from it since could not be taken back. */
function payForAnswer({ facts }: Play, draft: Draft, feats: number): void {
  if (cardsAfter(draft.actor, facts.answers).length > 0) throw new Refusal("MAGIA.Void.tooLate");
  spendFeats(draft, feats);
}

export const guard: Deed = {
  pay: (play, draft) => payForAnswer(play, draft, 1),
  own(play, draft) {
    const kind = DEFENCES.find((defence) => defence === play.facts.subject);
    if (!kind) throw new Refusal("MAGIA.Void.invalid");
    const parts = {
      seconds: play.facts.rules.roundSeconds,
      changes: [{ kind, value: String(GUARD_BONUS) }],
      summons: [],
    };
    leaveEffect(play, draft, parts, t("MAGIA.Term.feat"));
  },
};

/** All the proezas that are left turn a PNJ's critical into a miss. */
export const parry: Deed = {
  pay(play, draft) {
    const { facts } = play;
    const attack: unknown = game.messages.get(facts.answers);
    if (
      !isCard(attack) ||
      !attack.system.grade?.critical ||
      beingAt(attack.system.actor)?.system.isCharacter
    ) {
      throw new Refusal("MAGIA.Void.invalid");
    }
    payForAnswer(play, draft, Math.max(1, draft.state.pools.feats ?? 0));
    draft.mark(parryMark(facts.answers));
  },
};

/** Each turn's damage is a wound of its own. */
export const tick: Deed = {
  land(play, draft) {
    let soaked = 0;
    for (const [part, { kind, total }] of play.facts.amounts.entries()) {
      if (kind === "damage") soaked += wound(play, draft, total, { pierces: play.facts.pierces, part });
      else heal(draft, total);
    }
    return { ...UNOPPOSED, soaked };
  },
};

export const sleep: Deed = {
  land({ facts }, draft) {
    const power = draft.actor.system.pools.power;
    if (power) draft.shift("power", afterSleep(power.value, power.max, facts.hours) - power.value);
    return UNOPPOSED;
  },
};
