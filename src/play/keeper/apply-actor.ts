import type { Being } from "../../data/actor.ts";
import type { Line } from "../../data/card.ts";
import type { Receipt } from "../../data/state.ts";
import type { Play } from "../deeds/deed.ts";
import { deedOf } from "../deeds/index.ts";
import { Draft, isNothing } from "./draft.ts";
import { blankLine, lineOf } from "./lines.ts";
import { complete, NOTHING, receiptOf, saveReceipt, takeBack } from "./receipts.ts";

/** One run of a card through its keeper. */
export interface Pass {
  play: Play;
  /** What the card showed before this run. */
  earlier: Line[];
  /** Only the cost is taken for now. */
  held: boolean;
  /** A GM set this run off, so it may take back what an earlier one did. */
  trusted: boolean;
  /** The UUIDs of what the GM allows it to summon. */
  approved: string[];
  /** Actors to judge afresh although the roll is the same. */
  redo: string[];
  /** The revision that `earlier` belongs to. */
  earlierRevision: number;
}

/** A player's reroll replaces only what came to nothing, or the outcome of their own Resistencia roll. */
function mayTakeBack({ play, trusted, redo }: Pass, receipt: Receipt): boolean {
  const ownCheck = play.facts.kind === "check" && receipt.actor === play.facts.actor;
  return trusted || redo.includes(receipt.actor) || ownCheck || isNothing(receipt.result);
}

/** Applies a card to one actor, exactly once. The caller holds the actor's place in the queue. */
export async function applyToActor(pass: Pass, actor: Being): Promise<Line> {
  const { play, held } = pass;
  const { facts, id } = play;
  const deed = deedOf(facts.kind);
  const acts = actor.uuid === facts.actor;
  const target = deed.land && facts.targets.find((each) => each.actor === actor.uuid);
  const earlier = pass.earlier.find((line) => line.actor === actor.uuid);
  const isCurrent = (revision: number, { verdict }: Pick<Line, "verdict">): boolean =>
    revision === facts.revision && Boolean(target) === Boolean(verdict) && !pass.redo.includes(actor.uuid);

  let receipt = receiptOf(actor, id);
  if (acts) play.paid = receipt?.paid ?? null;
  if (receipt?.stage === "undone") return lineOf(receipt);
  if (receipt?.stage === "applied") {
    if (isCurrent(receipt.revision, receipt) || !mayTakeBack(pass, receipt)) {
      const differences = [receipt.paid, receipt.result];
      if (earlier?.state === "applied" || differences.every(({ created, removed }) => !created && !removed))
        return lineOf(receipt);
      // Its keeper stopped somewhere after the numbers were saved.
      if (!actor.isOwner) return { ...lineOf(receipt), state: "waiting" };
      await complete(actor, differences, pass.approved);
      return lineOf(receipt);
    }
    if (!actor.isOwner) return blankLine(actor.uuid, "waiting");
    receipt = await takeBack(actor, receipt, "paid");
  } else if (!receipt && earlier?.state === "applied" && isCurrent(pass.earlierRevision, earlier))
    return earlier;

  const paying = new Draft(actor);
  if (acts && !receipt && !earlier) deed.pay?.(play, paying);
  const paid = receipt?.paid ?? paying.difference;
  if (acts) play.paid = paid;

  const draft = new Draft(actor, paying.state);
  if (acts && !held) deed.own?.(play, draft);
  const verdict = (target && !held && deed.land?.(play, draft, target)) || null;
  const result = held ? NOTHING : draft.difference;
  const next: Receipt = {
    card: id,
    revision: facts.revision,
    actor: actor.uuid,
    stage: held ? "paid" : "applied",
    paid,
    result,
    verdict,
  };

  // What changes nothing needs no receipt, and no keeper.
  if (!receipt && isNothing(paid) && isNothing(result)) return lineOf(next);
  if (!actor.isOwner) return blankLine(actor.uuid, "waiting");
  await saveReceipt(draft, next);
  await complete(actor, [paid, result], pass.approved);
  return lineOf(next);
}
