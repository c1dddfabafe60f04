import { language, t } from "../../foundry/i18n.ts";
import type { Aim } from "../../play/aim.ts";
import type { Attempt } from "../../play/attempts/attempt.ts";
import { CastAttempt } from "../../play/attempts/cast.ts";
import { Spellwork } from "../../play/attempts/spellwork.ts";
import type { Odds, TargetOdds } from "../../play/outlook.ts";
import { sum, type Test } from "../../rules/test.ts";
import { percent, roundsText, termsOf, throwText } from "../format.ts";
import { chartOf } from "./chart.ts";

export function rangeWarnings(aim: Aim): string[] {
  return aim.beyondRange.map(({ token, metres }) =>
    t("MAGIA.Roll.beyondRange", {
      name: token?.name ?? t("MAGIA.Roll.theArea"),
      metres: metres.toLocaleString(language()),
    }),
  );
}

/** "Agilidad 12 · 58%" */
export function targetOddsText({ bar, chance, counts }: TargetOdds, test: Test, outcomes: number): string {
  if (!bar || chance === null || !counts) return t("MAGIA.Roll.secret");
  const defence = t(test.against ? `MAGIA.Defence.${test.against}` : "MAGIA.Change.attack");
  return [
    bar.defence !== null && `${defence} ${bar.defence}`,
    bar.save !== null && `${t("MAGIA.Change.save")} ${bar.save}`,
    percent(chance) +
      (counts.partial > 0
        ? ` ${t("MAGIA.Roll.inPart", { chance: percent(counts.partial / outcomes) })}`
        : ""),
  ]
    .filter(Boolean)
    .join(" · ");
}

function costView({ actor, cost, facts }: Attempt): object | null {
  const power = actor.system.pools.power;
  if (!power || cost === 0) return null;
  const left = Math.max(0, power.value - cost);
  return {
    text: t(facts.kind === "begin" ? "MAGIA.Roll.costLater" : "MAGIA.Roll.cost", {
      cost,
      left,
      max: power.max,
    }),
    fill: power.value / (power.max || 1),
    spend: (power.value - left) / (power.max || 1),
    dizzy: left === 0,
  };
}

function counters(attempt: Attempt): boolean {
  return attempt instanceof Spellwork && attempt.counters;
}

function chanceView(attempt: Attempt, test: Test, odds: Odds): object {
  const { targets } = attempt;
  const hasNumber = test.difficulty !== null || odds.targets.some(({ bar }) => bar?.defence !== null);
  const kind = counters(attempt) ? "counter" : targets.length > 1 ? "any" : "one";
  const bars =
    odds.chance === null && targets.length > 0 ? null : targets.map((target) => attempt.bar(test, target));
  const isOpen = test.against !== null || attempt.offered.includes("difficulty");
  const unknown = odds.chance === null || (!hasNumber && isOpen && !attempt.spell);
  return {
    chance: unknown ? null : percent(odds.chance ?? 0),
    caption: t(`MAGIA.Roll.Chance.${kind}`),
    against: unknown ? odds.against.map(({ defence, chance }) => ({ defence, chance: percent(chance) })) : [],
    chart: attempt.facts.kept
      ? null
      : chartOf(attempt.actor.system.rules, attempt.spread(test), test.difficulty, bars),
  };
}

export function outlookView(attempt: Attempt, aim: Aim, obstacle: string): object {
  const test = attempt.decisive;
  const { rules } = attempt.actor.system;
  const long = attempt instanceof CastAttempt && attempt.begins;
  const notices = [
    ...rangeWarnings(aim),
    ...(counters(attempt) ? [t("MAGIA.Roll.counters")] : []),
    ...(long ? [t("MAGIA.Roll.long", { time: roundsText(rules.id, attempt.spell.castingRounds) })] : []),
  ];
  if (!test) return { obstacle, notices };
  const dispel = attempt instanceof Spellwork ? attempt.dispelChance(test) : null;
  if (dispel !== null) notices.push(t("MAGIA.Roll.dispelChance", { chance: percent(dispel) }));
  const { kept } = attempt.facts;
  const dice = rules.diceCount(test.dice);
  return {
    obstacle,
    notices,
    cost: costView(attempt),
    formula: kept
      ? t("MAGIA.Card.kept", { total: kept.total })
      : throwText(dice, rules.faces, sum(test.bonus)),
    terms: termsOf(test),
    capped: sum(test.dice) > dice,
    ...chanceView(attempt, test, attempt.odds(test)),
  };
}
