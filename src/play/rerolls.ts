import type { Card } from "../data/card.ts";
import { sum, term, type Test } from "../rules/test.ts";
import { beingAt } from "./actors.ts";
import { barOf } from "./bars.ts";
import { hasLanded, succeeds } from "./deeds/rolls.ts";
import { rollDice } from "./dice.ts";
import { receiptOf } from "./keeper/receipts.ts";
import { type Odds, oddsOf, spreadOf } from "./outlook.ts";
import { isPending, isRecent, untilKept } from "./post.ts";
import { Refusal } from "./refusal.ts";

export type Flaw = "major" | "minor";

/** A roll has failed if it missed its difficulty or every target. Null if only the GM can tell. */
export function hasFailed({ system }: Card): boolean | null {
  const verdicts = system.outcome.lines.flatMap(({ verdict }) => verdict ?? []);
  if (!succeeds(system)) return true;
  if (verdicts.length > 0) return verdicts.length === system.targets.length && !verdicts.some(hasLanded);
  return system.grade?.critical || system.test?.difficulty !== null || system.targets.length > 0
    ? false
    : null;
}

function isOpenRoll(card: Card): boolean {
  const { faces, outcome, flaw, actor } = card.system;
  const isLive = (outcome.state === "applied" || outcome.state === "waiting") && !isPending(card);
  return isLive && isRecent(card) && faces.length > 0 && !flaw && Boolean(beingAt(actor)?.system.pools.feats);
}

/** One proeza, once, on a failed roll, and never on a defecto's repeat. */
export function canReroll(card: Card): boolean {
  const actor = beingAt(card.system.actor);
  const mine =
    card.isOwner && card.isContentVisible && Boolean(actor?.isOwner && actor.system.pools.feats?.value);
  return mine && isOpenRoll(card) && !card.system.rerolled && hasFailed(card) !== false;
}

/** The defectos that the GM can call on to have this roll repeated. */
export function flawsFor(card: Card): Flaw[] {
  if (!game.user.isGM || !isOpenRoll(card) || card.system.kind === "check" || hasFailed(card) === true)
    return [];
  return beingAt(card.system.actor)?.system.marks.includes("minorFlaw") ? ["major"] : ["major", "minor"];
}

/** The odds of throwing the dice at the chosen places again. */
export function rerollOdds({ system }: Card, chosen: number[]): Odds | null {
  const { faces, test, rules } = system;
  if (!test) return null;
  const kept = faces.filter((_, index) => !chosen.includes(index));
  const targets = system.targets.flatMap(({ actor: uuid, modifier }) => {
    const actor = beingAt(uuid);
    return actor ? { actor, token: null, modifier } : [];
  });
  const bars = targets.map(({ actor, modifier }) => barOf(actor, test, modifier, null));
  return oddsOf(rules, spreadOf(rules, test, { kept, rerolled: true }), test, targets, bars);
}

interface DiceSoNice {
  showForRoll(roll: Roll, user: unknown, share: boolean, whisper: string[] | null, blind: boolean): unknown;
}

/** Saves a new throw on the card. Its keeper then takes back the old result and applies the new one. */
async function revise(card: Card, roll: Roll, changes: object): Promise<Card> {
  const { revision, faces } = card.system;
  const whisper = card.whisper.length > 0 ? card.whisper.map(String) : null;
  (game as { dice3d?: DiceSoNice }).dice3d?.showForRoll(roll, game.user, true, whisper, card.blind);
  const rolls = [roll, ...card.rolls.slice(1)].map((each) => JSON.stringify(each));
  await card.update({ rolls, system: { ...changes, revision: revision + 1, earlierFaces: faces } });
  return untilKept(card);
}

/** Throws the dice at the chosen places again. */
export async function reroll(card: Card, chosen: number[]): Promise<Card> {
  const { faces, test, rules, damageFeats, amounts } = card.system;
  const kept = faces.filter((_, index) => !chosen.includes(index));
  if (!test || !canReroll(card) || kept.length === faces.length) throw new Refusal("MAGIA.Refusal.noReroll");
  const standing = kept.reduce((total, face) => total + face, sum(test.bonus));
  const thrown = await rollDice(faces.length - kept.length, rules.faces, standing);
  const merged = faces.map((face, index) => (chosen.includes(index) ? (thrown.faces.shift() ?? face) : face));
  // The reroll's proeza comes first, so fewer may be left for damage. Their dice are the last amounts.
  const left = (beingAt(card.system.actor)?.system.pools.feats?.value ?? 0) - 1;
  const dropped = Math.max(0, damageFeats - left);
  const boosts = { damageFeats: damageFeats - dropped, amounts: amounts.slice(0, amounts.length - dropped) };
  return revise(card, thrown.roll, { faces: merged, rerolled: true, ...boosts });
}

/** A grave defecto takes a die off the pool as it was thrown, that is, after the cap. */
function withoutOneDie(test: Test, thrown: number): Test {
  return { ...test, dice: [...test.dice, term("MAGIA.Flaw.major", thrown - 1 - sum(test.dice))] };
}

/** A dose that was used or handed over cannot be taken back, so its brewing stands. */
function isDoseGone(card: Card): boolean {
  const actor = beingAt(card.system.actor);
  const created = (actor && receiptOf(actor, card.id)?.result.created) ?? [];
  return created.some(({ type, data }) => type === "Item" && !actor?.items.has(data._id));
}

export async function invokeFlaw(card: Card, flaw: Flaw): Promise<Card> {
  const { faces, test: before, rules } = card.system;
  if (!before || !flawsFor(card).includes(flaw) || isDoseGone(card))
    throw new Refusal("MAGIA.Refusal.noReroll");
  const test = flaw === "major" ? withoutOneDie(before, faces.length) : before;
  const thrown = await rollDice(rules.diceCount(test.dice), rules.faces, sum(test.bonus));
  return revise(card, thrown.roll, { faces: thrown.faces, test, flaw });
}
