import type { Being } from "../data/actor.ts";
import type { Card } from "../data/card.ts";
import { type Dose, isDose } from "../data/dose.ts";
import { isSpell } from "../data/spell.ts";
import { t } from "../foundry/i18n.ts";
import { nameOf, requireOwned } from "../play/actors.ts";
import { guard } from "../play/answers.ts";
import type { Attempt } from "../play/attempts/attempt.ts";
import { CastAttempt } from "../play/attempts/cast.ts";
import { CheckAttempt } from "../play/attempts/check.ts";
import { DoseAttempt } from "../play/attempts/dose.ts";
import { SkillAttempt } from "../play/attempts/skill.ts";
import { WeaponAttempt } from "../play/attempts/weapon.ts";
import * as castings from "../play/castings.ts";
import { dismiss } from "../play/dismissal.ts";
import { handOver, receiversFor } from "../play/handover.ts";
import { orRefuse, Refusal } from "../play/refusal.ts";
import { targetedTokens, toTargets } from "../play/targets.ts";
import { isReady } from "../rules/casting.ts";
import { run } from "./roll/run.ts";
import { choose, confirm } from "./window.ts";

/* What the buttons of sheets and cards do. Each shows its own refusals, and gives null for one. */

interface Click {
  /** False for a Shift-click. */
  dialog?: boolean;
}

function roll(attempt: () => Attempt, { dialog = true }: Click = {}): Promise<Card | null> {
  return orRefuse(() => run(attempt(), { ask: dialog ? "always" : "needed" }));
}

function attemptWith(item: Item.Implementation): Attempt {
  const thing: unknown = item;
  if (isSpell(thing)) return new CastAttempt(thing);
  return isDose(thing) ? new DoseAttempt(thing) : new WeaponAttempt(item);
}

/** Casts a spell, uses a dose or attacks with a weapon. */
export function useItem(item: Item.Implementation, click?: Click): Promise<Card | null> {
  return roll(() => attemptWith(item), click);
}

export function rollSkill(actor: Being, key: string, click?: Click): Promise<Card | null> {
  return roll(() => new SkillAttempt(actor, key), click);
}

export function rollCheck(actor: Being, id: string, click?: Click): Promise<Card | null> {
  return roll(() => {
    const check = actor.system.checks.find((each) => each.id === id);
    if (!check) throw new Refusal("MAGIA.Void.check");
    return new CheckAttempt(actor, check);
  }, click);
}

export function distract(actor: Being): Promise<Card | null> {
  return orRefuse(() => castings.distract(actor, toTargets(targetedTokens())));
}

export function raiseGuard(actor: Being, defence: string): Promise<Card | null> {
  return orRefuse(() => guard(actor, defence));
}

export function giveDose(dose: Dose, to?: Being): Promise<Card | null> {
  return orRefuse(async () => {
    if (to) return handOver(dose, to);
    const receivers = receiversFor(requireOwned(dose.parent));
    if (receivers.length === 0) throw new Refusal("MAGIA.Refusal.nobodyToGive");
    const question = t("MAGIA.Give.question", { name: dose.name });
    const receiver = receivers[await choose(t("MAGIA.Give.title"), question, receivers.map(nameOf))];
    return receiver ? handOver(dose, receiver) : null;
  });
}

/** Advances a long casting outside combat, or asks for the targets of one that is ready. */
export async function continueCasting(actor: Being): Promise<void> {
  await orRefuse(async () => {
    const casting = castings.requireCasting(actor);
    if (!isReady(casting)) return castings.advanceCasting(actor);
    await run(CastAttempt.of(actor.items.get(casting.item)), { ask: "always" });
  });
}

export function abandonCasting(actor: Being, end: "abandoned" | "lost" = "abandoned"): Promise<Card | null> {
  return orRefuse(async () => {
    const { name } = castings.requireCasting(actor);
    const title = t(end === "lost" ? "MAGIA.Casting.break" : "MAGIA.Casting.abandon");
    return (await confirm(title, t("MAGIA.Casting.confirmEnd", { name })))
      ? castings.endCasting(actor, end)
      : null;
  });
}

export async function endEffect(effect: ActiveEffect.Implementation): Promise<void> {
  await orRefuse(() => dismiss(effect));
}
