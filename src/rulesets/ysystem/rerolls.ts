import type { Card } from "../../data/card.ts";
import { t } from "../../foundry/i18n.ts";
import type { CardAction } from "../../play/cards/card-action.ts";
import { waitOutDelays } from "../../play/cards/delays.ts";
import { receiptOf } from "../../play/cards/ledger.ts";
import { isLive, isPending, untilKept } from "../../play/cards/post.ts";
import { hasFailed, oppositionIn } from "../../play/cards/verdicts.ts";
import { type Odds, oddsOf, spreadOf } from "../../play/rolls/odds.ts";
import { actorAt, tokenAt } from "../../play/world/actors.ts";
import { rollDice } from "../../play/world/dice.ts";
import { Refusal } from "../../play/world/refusal.ts";
import { type RollSpec, sum, term } from "../../rules/roll.ts";
import { featsOf, isRecent } from "./feats.ts";

export type Flaw = "major" | "minor";

function isOpenRoll(card: Card): boolean {
  const { faces, flaw, actor } = card.system;
  return (
    isLive(card) &&
    !isPending(card) &&
    isRecent(card) &&
    faces.length > 0 &&
    !flaw &&
    Boolean(actorAt(actor)?.system.pools.feats)
  );
}

/** One feat, once, on a failed roll, and never on a flaw's repeat. */
export function canReroll(card: Card): boolean {
  const actor = actorAt(card.system.actor);
  const mine =
    card.isOwner && card.isContentVisible && Boolean(actor?.isOwner && actor.system.pools.feats?.value);
  return (
    mine && !actor?.system.isDead && isOpenRoll(card) && !card.system.rerolled && hasFailed(card) !== false
  );
}

/** The flaws that the GM can call on to have this roll repeated. */
function flawsFor(card: Card): Flaw[] {
  if (!game.user.isGM || !isOpenRoll(card) || card.system.kind === "check" || hasFailed(card) === true)
    return [];
  return actorAt(card.system.actor)?.system.marks.includes("minorFlaw") ? ["major"] : ["major", "minor"];
}

/** The odds of throwing the dice at the chosen places again. */
export function rerollOdds({ id, system }: Card, chosen: number[]): Odds | null {
  const { faces, roll, rules } = system;
  if (!roll) return null;
  const kept = faces.filter((_, index) => !chosen.includes(index));
  const targets = system.targets.flatMap(({ actor: uuid, token, modifier }) => {
    const actor = actorAt(uuid);
    return actor ? { actor, token: tokenAt(token), modifier } : [];
  });
  const oppositions = targets.map((target) =>
    oppositionIn({ id, facts: system, spell: system.readSpell(), roll }, target),
  );
  return oddsOf(rules, spreadOf(rules, roll, { kept, rerolled: true }), roll, targets, oppositions);
}

/** Saves a new throw on the card. Its keeper then takes back the old result and applies the new one. */
async function revise(card: Card, thrown: Roll, changes: object): Promise<Card> {
  const { revision, faces } = card.system;
  await waitOutDelays(card, thrown);
  if (card.system.revision !== revision || !isLive(card) || !game.messages.has(card.id))
    throw new Refusal("MAGIA.Refusal.noReroll");
  const rolls = [thrown, ...card.rolls.slice(1)].map((each) => JSON.stringify(each));
  await card.update({ rolls, system: { ...changes, revision: revision + 1, earlierFaces: faces } });
  return untilKept(card);
}

/** Throws the dice at the chosen places again. */
export async function reroll(card: Card, chosen: number[]): Promise<Card> {
  const { faces, roll, rules, damageFeats, amounts } = card.system;
  const kept = faces.filter((_, index) => !chosen.includes(index));
  if (!roll || !canReroll(card) || kept.length === faces.length) throw new Refusal("MAGIA.Refusal.noReroll");
  const standing = kept.reduce((total, face) => total + face, sum(roll.bonus));
  const thrown = await rollDice(faces.length - kept.length, rules.faces, standing);
  const merged = faces.map((face, index) => (chosen.includes(index) ? (thrown.faces.shift() ?? face) : face));
  // The reroll's feat comes first, so fewer may be left for damage. Their dice are the last amounts.
  const left = featsOf(actorAt(card.system.actor)) - 1;
  const dropped = Math.max(0, damageFeats - left);
  const boosts = { damageFeats: damageFeats - dropped, amounts: amounts.slice(0, amounts.length - dropped) };
  return revise(card, thrown.roll, { faces: merged, rerolled: true, ...boosts });
}

/** A major flaw takes a die off the pool as it was thrown, that is, after the cap. */
function withoutOneDie(roll: RollSpec, thrown: number): RollSpec {
  return { ...roll, dice: [...roll.dice, term("MAGIA.Flaw.major", thrown - 1 - sum(roll.dice))] };
}

/** A dose that was used or handed over cannot be taken back, so its brewing stands. */
function isDoseGone(card: Card): boolean {
  const actor = actorAt(card.system.actor);
  const created = (actor && receiptOf(actor, card.id)?.result.created) ?? [];
  return created.some(({ type, data }) => type === "Item" && !actor?.items.has(data._id));
}

async function invokeFlaw(card: Card, flaw: Flaw): Promise<Card> {
  const { faces, roll: before, rules } = card.system;
  if (!before || !flawsFor(card).includes(flaw) || isDoseGone(card))
    throw new Refusal("MAGIA.Refusal.noReroll");
  const roll = flaw === "major" ? withoutOneDie(before, faces.length) : before;
  const thrown = await rollDice(rules.diceCount(roll.dice), rules.faces, sum(roll.bonus));
  return revise(card, thrown.roll, { faces: thrown.faces, test: roll, flaw });
}

export const flawAction: CardAction = {
  id: "flaw",
  takesBack: true,
  onCard: (card) => flawsFor(card).map((flaw) => ({ label: t(`MAGIA.Flaw.${flaw}`), subject: flaw })),
  run: ({ card, subject }) => invokeFlaw(card, subject === "major" ? "major" : "minor"),
};
