import { type Choices, MODES } from "../../data/choices.ts";
import { language, t } from "../../foundry/i18n.ts";
import { hasCanvas } from "../../foundry/scenes.ts";
import { nameOf } from "../../play/actors.ts";
import type { Aim } from "../../play/aim.ts";
import type { Attempt } from "../../play/attempts/attempt.ts";
import { CastAttempt } from "../../play/attempts/cast.ts";
import { Spellwork } from "../../play/attempts/spellwork.ts";
import type { Odds, TargetOdds } from "../../play/outlook.ts";
import { Refusal } from "../../play/refusal.ts";
import { targetName, visibleTokens } from "../../play/targets.ts";
import { sum, type Test } from "../../rules/test.ts";
import { castingText, percent, roundsText, signed, termsOf } from "../format.ts";
import { spellTags } from "../spell-tags.ts";
import { chartOf } from "./chart.ts";

const TICKS: (keyof Choices)[] = ["profession", "feat", "flashback"];
const MINIMA: Partial<Record<keyof Choices, number>> = { extraCost: 0, helpers: 0, damageFeats: 0 };

export function titleOf({ facts }: Attempt): string {
  return facts.title || t(facts.label ?? "");
}

/** Why it cannot happen as it stands, or "". */
export function obstacleTo(attempt: Attempt, aim: Aim): string {
  try {
    aim.apply();
    attempt.check();
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function rangeWarnings(aim: Aim): string[] {
  return aim.beyondRange.map(({ token, metres }) =>
    t("MAGIA.Roll.beyondRange", {
      name: token?.name ?? t("MAGIA.Roll.theArea"),
      metres: metres.toLocaleString(language()),
    }),
  );
}

/** What the user confirms by going on: the preparation, and the casting that this abandons. */
export function confirmations(attempt: Attempt): string[] {
  if (!(attempt instanceof CastAttempt)) return [];
  const { preparation, abandons } = attempt;
  return [
    ...(preparation ? [t("MAGIA.Roll.preparation", { text: preparation })] : []),
    ...(abandons ? [t("MAGIA.Roll.abandons", { name: abandons.name })] : []),
  ];
}

export function headerView(attempt: Attempt): object {
  const { spell, actor, facts } = attempt;
  const about = { img: facts.img, title: titleOf(attempt), who: nameOf(actor) };
  return { ...about, tags: spell ? spellTags(spell) : [], confirmations: confirmations(attempt) };
}

export function choicesView(attempt: Attempt): object {
  const controls = attempt.offered.map((key) => ({
    key,
    label: t(`MAGIA.Choice.${key}`),
    value: attempt.choices[key],
    min: MINIMA[key] ?? null,
    hasMin: key in MINIMA,
  }));
  return {
    numbers: controls.filter(({ key }) => !TICKS.includes(key)),
    ticks: controls.filter(({ key }) => TICKS.includes(key)),
    overrule: attempt instanceof CastAttempt && attempt.isRoundUsed && game.user.isGM,
  };
}

export function footerView(attempt: Attempt): object {
  const { kind } = attempt.facts;
  const prepared = attempt instanceof CastAttempt && attempt.preparation && kind === "cast";
  const modes = MODES.map((mode) => ({
    mode,
    label: t(`MAGIA.Mode.${mode}`),
    chosen: mode === attempt.choices.mode,
  }));
  return { modes, submit: t(`MAGIA.Roll.Submit.${prepared ? "prepared" : kind}`) };
}

export function targetsView(attempt: Attempt, aim: Aim): object | null {
  if (!attempt.takesTargets) return null;
  const { candidates, hasArea, placed, scene } = aim;
  const listed = new Set(candidates.map(({ actor }) => actor.uuid));
  const spellwork = attempt instanceof Spellwork ? attempt : null;
  const toSelf = attempt.spell && !attempt.spell.isHarmful && !hasArea;
  return {
    rows: candidates.map((target, index) => ({
      index,
      uuid: target.actor.uuid,
      name: targetName(target),
      casting: castingText(target.actor),
      ticked: !aim.unticked.has(target.actor.uuid),
      modifier: target.modifier || null,
    })),
    opposed: Boolean(attempt.test?.against),
    empty: t(
      hasArea && !placed ? "MAGIA.Roll.aimArea" : toSelf ? "MAGIA.Roll.toSelf" : "MAGIA.Roll.noTargets",
    ),
    others: visibleTokens(scene, attempt.actor.system.rules.id)
      .filter(({ actor }) => !listed.has(actor?.uuid ?? ""))
      .map(({ uuid, name }) => ({ uuid, name })),
    canPoint: hasArea && hasCanvas(),
    effects: (spellwork?.dispellables ?? []).map(({ effect, on }) => ({
      uuid: effect.uuid,
      name: `${effect.name} (${targetName(on)})`,
      chosen: effect === spellwork?.dispelled?.effect,
    })),
  };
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
      : `${dice}d${rules.faces} ${signed(sum(test.bonus))}`,
    terms: termsOf(test),
    capped: sum(test.dice) > dice,
    ...chanceView(attempt, test, attempt.odds(test)),
  };
}
