import { type Card, type CardData, isCard, type Line } from "../../data/card.ts";
import { beingAt } from "../actors.ts";
import { followUp } from "../conditions.ts";
import { inTurn } from "../queue.ts";
import { Refusal } from "../refusal.ts";
import { canSummon, checkAuthor, checkFacts } from "./admission.ts";
import { applyToActor, type Pass } from "./apply-actor.ts";
import { blankLine, noteConditions } from "./lines.ts";
import { receiptOf } from "./receipts.ts";

type Outcome = CardData["outcome"];

export interface Trigger {
  /** The card is new, so whatever it claims to have done already is ignored. */
  fresh?: boolean;
  /** A GM set this off; with `release`, to let land what was waiting for the GM. */
  trusted?: boolean;
  release?: boolean;
  redo?: string[];
  order?: string;
}

export const FAILED = "MAGIA.Waiting.failed";

export async function saveOutcome(card: Card, outcome: Partial<Outcome>): Promise<void> {
  if (game.messages.has(card.id) && card.isOwner) await card.update({ system: { outcome } });
}

export function report(error: unknown): void {
  console.warn("Magia could not finish a card.", error);
}

/** Everyone that a card touches: whoever acts, the targets, and any who were targets before. */
function touchedBy({ system }: Card, earlier: Line[]): string[] {
  const uuids = [system.actor, ...[...system.targets, ...earlier].map(({ actor }) => actor)];
  return [...new Set(uuids)].filter(Boolean);
}

async function applyTo(pass: Pass, uuid: string): Promise<Line> {
  const line = await inTurn(uuid, async () => {
    const actor = beingAt(uuid);
    if (actor?.system.rules.id !== pass.play.facts.ruleSet) return blankLine(uuid, "gone");
    const before = actor.system.conditions;
    return noteConditions(await applyToActor(pass, actor), before, actor.system.conditions);
  });
  const actor = beingAt(uuid);
  if (actor?.isOwner && receiptOf(actor, pass.play.id)) await followUp(actor).catch(report);
  return line;
}

/** A victim's proeza has the card that it answers judged again, for that victim alone. */
export async function rejudge({ system }: Card): Promise<boolean> {
  const answered: unknown = game.messages.get(system.answers);
  if ((system.kind !== "guard" && system.kind !== "parry") || !isCard(answered)) return true;
  if (!answered.isOwner) return false;
  const isVictim = answered.system.targets.some(({ actor }) => actor === system.actor);
  if (isVictim && answered.system.outcome.state === "applied")
    await applyCard(answered, { redo: [system.actor] });
  return true;
}

async function run(card: Card, trigger: Trigger, earlier: Line[]): Promise<Partial<Outcome>> {
  const { system: facts, id } = card;
  const { release = false, trusted = false, redo = [] } = trigger;
  checkAuthor(card);
  const spell = checkFacts(card);
  const byGM = card.author?.isGM ?? false;
  const landed = release || earlier.some(({ state }) => state === "applied");
  // With nobody to own, only a GM can vouch for a card.
  if (facts.kind !== "sleep" && !beingAt(facts.actor) && !(landed && (trusted || redo.length > 0))) {
    return { state: "waiting", reason: "MAGIA.Waiting.actorGone" };
  }
  const approved = byGM || release ? (spell?.summons.map(({ uuid }) => uuid) ?? []) : [];
  const blind = card.blind && !landed;
  const unsummoned = !(await canSummon(card, spell, approved));
  const play = { id, facts, spell, byGM, secret: card.whisper.length > 0, paid: null };
  const held = blind || unsummoned;
  const pass = { play, earlier, earlierRevision: facts.outcome.revision, held, trusted, approved, redo };

  // The cost comes first, since it can void the card. The targets then go side by side.
  const own = facts.actor ? [await applyTo(pass, facts.actor)] : [];
  if (own[0]?.state === "undone") return { state: "undone", reason: "" };
  const others = touchedBy(card, earlier).filter((uuid) => uuid !== facts.actor);
  let failed = false;
  const fail = (uuid: string, error: unknown): Line => {
    report(error);
    failed = true;
    return blankLine(uuid, "waiting");
  };
  const all = await Promise.all(
    others.map((uuid) => applyTo(pass, uuid).catch((error) => fail(uuid, error))),
  );
  const isTarget = (line: Line): boolean => facts.targets.some(({ actor }) => actor === line.actor);
  const lines = [
    ...own,
    ...all.filter((line) => isTarget(line) || line.verdict || (failed && line.state === "waiting")),
  ];

  if (lines.some(({ state }) => state === "undone")) return { state: "undone", reason: "" };
  const answered = held || (await rejudge(card));
  if (answered && lines.every(({ state }) => state !== "waiting"))
    return { state: "applied", reason: "", lines };
  const why = blind ? "blind" : unsummoned ? "summons" : "keeper";
  return { state: "waiting", reason: failed ? FAILED : `MAGIA.Waiting.${why}`, lines };
}

/** Applies whatever of a card is not applied yet, and writes on the card what happened. */
export function applyCard(card: Card, trigger: Trigger = {}): Promise<void> {
  return inTurn(card.id, async () => {
    const { revision, outcome: before, kind } = card.system;
    const order = trigger.order ?? before.order;
    if (kind === "prompt") return;
    if (!trigger.fresh && ["void", "undone", "settled"].includes(before.state))
      return saveOutcome(card, { order });
    const lines = trigger.fresh ? [] : before.lines;
    const outcome = await run(card, trigger, lines).catch((error: unknown): Partial<Outcome> => {
      if (error instanceof Refusal) return { state: "void", reason: error.key };
      report(error);
      return { state: "waiting", reason: FAILED };
    });
    await saveOutcome(card, { lines, ...outcome, revision, order }).catch(report);
  });
}
