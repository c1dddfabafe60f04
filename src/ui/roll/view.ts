import { type Choices, MODES } from "../../data/choices.ts";
import { t } from "../../foundry/i18n.ts";
import { hasCanvas } from "../../foundry/scenes.ts";
import { nameOf } from "../../play/actors.ts";
import type { Aim } from "../../play/aim.ts";
import type { Attempt } from "../../play/attempts/attempt.ts";
import { CastAttempt } from "../../play/attempts/cast.ts";
import { Spellwork } from "../../play/attempts/spellwork.ts";
import { Refusal } from "../../play/refusal.ts";
import { targetName, visibleTokens } from "../../play/targets.ts";
import { castingText } from "../format.ts";
import { spellTags } from "../spell-tags.ts";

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
