import type { Being } from "../data/actor.ts";
import type { Card } from "../data/card.ts";
import type { Verdict } from "../data/state.ts";
import { iconPath } from "../foundry/effects.ts";
import { selectedMode } from "../foundry/modes.ts";
import { NO_BAR } from "../rules/test.ts";
import { GUARD_BONUS } from "../rules/ysystem/values.ts";
import { beingAt, nameOf, requireAwake, requireOwned } from "./actors.ts";
import { effectsOf } from "./effects.ts";
import { cardsAfter } from "./keeper/receipts.ts";
import { isRecent, postCard } from "./post.ts";
import { Refusal } from "./refusal.ts";
import { isOn } from "./settings.ts";

function guardIdentity(defence: string): string {
  return `feat:${defence}`;
}

function isGuarding(actor: Being, defence: string): boolean {
  return effectsOf(actor, guardIdentity(defence)).length > 0;
}

function requireFeat(actor: Being): void {
  if (!requireOwned(actor).system.pools.feats?.value)
    throw new Refusal("MAGIA.Refusal.noFeats", { name: nameOf(actor) });
}

/** The proeza with which a victim could still turn this card's hit into a miss, while nothing else has happened to them. */
export function answerTo(card: Card, victim: Being, verdict: Verdict): "guard" | "parry" | null {
  const { grade, test, rules, actor } = card.system;
  if (!isRecent(card) || cardsAfter(victim, card.id).length > 0) return null;
  if (verdict.result !== "hit" || verdict.defence === null || !grade || !test?.against) return null;
  if (!victim.isOwner || !victim.system.pools.feats?.value || victim.uuid === actor) return null;
  if (grade.critical) return beingAt(actor)?.system.isCharacter ? null : "parry";
  const bar = { ...NO_BAR, defence: verdict.defence + GUARD_BONUS, strict: isOn("strictDefence") };
  return !isGuarding(victim, test.against) && rules.judge(grade, test.difficulty, bar) === "miss"
    ? "guard"
    : null;
}

/** A proeza for +3 to one defence for a turn, perhaps in answer to a card. */
export function guard(actor: Being, defence: string, answered?: Card): Promise<Card | null> {
  requireFeat(actor);
  if (!answered) requireAwake(actor);
  if (isGuarding(actor, defence)) throw new Refusal("MAGIA.Refusal.stillAffected", { name: nameOf(actor) });
  const about = {
    label: `MAGIA.Defence.${defence}`,
    img: iconPath("status-guard"),
    identity: guardIdentity(defence),
  };
  const facts = {
    kind: "guard",
    subject: defence,
    answers: answered?.id ?? "",
    mode: selectedMode(),
  } as const;
  return postCard(actor, { ...about, ...facts }, { secret: Boolean(answered?.whisper.length) });
}

export function parry(actor: Being, answered: Card): Promise<Card | null> {
  requireFeat(actor);
  const facts = {
    kind: "parry",
    img: iconPath("deed-parry"),
    answers: answered.id,
    mode: selectedMode(),
  } as const;
  return postCard(actor, facts, { secret: answered.whisper.length > 0 });
}
