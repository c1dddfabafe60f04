import type { MagiaActor } from "../../data/actor.ts";
import { lastingOf } from "../../data/lasting.ts";
import { ItemModel } from "../../data/model.ts";
import type { Carried } from "../../data/receipt.ts";
import { derivedId } from "../../rules/text.ts";
import { carry } from "../cards/carried.ts";
import { Draft } from "../cards/draft.ts";
import { blankReceipt, receiptOf, saveReceipts } from "../cards/ledger.ts";
import { type LastingEffect, updateLasting } from "../lasting/lasting.ts";
import { actorAt, allActors } from "../world/actors.ts";
import { stayKeeper } from "../world/leader.ts";
import { withLock } from "../world/locks.ts";
import { ownWrite, saveState } from "../world/writes.ts";
import { moveClock, withClock } from "./clock.ts";
import { ownEffects, timedActors } from "./timed.ts";

/* Time that a card passes, such as a night's sleep. What the clock does meanwhile is recorded, so that it can go back. */

export function timeReceiptId(card: string): string {
  return derivedId(card, "time");
}

const turnsOf = (effect: object): number => lastingOf(effect)?.dealt.turns ?? 0;

/** Notes how an actor stands, and gives the function that records what the clock has done to it since. */
function watch(actor: MagiaActor, card: string): () => Promise<void> {
  const effects = ownEffects(actor).map(({ effect }) => carry(effect));
  const before = actor.system.activeCasting;
  return () =>
    withLock(actor.uuid, async () => {
      await stayKeeper();
      if (!actorAt(actor.uuid)) return;
      const now = ({ data }: Carried): ActiveEffect.Implementation | undefined => actor.effects.get(data._id);
      const after = actor.system.activeCasting;
      const result = {
        pools: {},
        removed: effects.filter((each) => !now(each)),
        aged: Object.fromEntries(
          effects.filter(now).map((each) => [each.data._id, turnsOf(now(each) ?? {}) - turnsOf(each.data)]),
        ),
        ...(before && after?.card === before.card && { ongoing: { before, after } }),
      };
      await saveReceipts(new Draft(actor), [
        { ...blankReceipt(actor, timeReceiptId(card)), result, partOf: card },
      ]);
    });
}

/** Moves the clock on from `from`, unless a keeper who then stopped has done so already. */
export function passCardTime(card: string, from: number, seconds: number): Promise<void> {
  return withClock(async () => {
    await stayKeeper();
    if (game.time.worldTime !== from) return;
    const records = timedActors().map((actor) => watch(actor, card));
    await game.time.advance(seconds);
    await moveClock({ from, to: from + seconds, card });
    await Promise.all(records.map((record) => record()));
  });
}

/** An effect that is older gets back the turns that it was dealt. One that began later keeps the time that it had left. */
async function rewindEffect(
  { effect, lasting: { timer, dealt } }: LastingEffect,
  aged: number | undefined,
  seconds: number,
): Promise<void> {
  if (!timer || aged === 0) return;
  if (aged === undefined) {
    return updateLasting(effect, {
      timer: { ...timer, endsAt: timer.endsAt - seconds },
      dealt: { ...dealt, time: dealt.time - seconds },
    });
  }
  await updateLasting(effect, {
    dealt: { ...dealt, time: dealt.time - aged * timer.roundSeconds, turns: (dealt.turns ?? aged) - aged },
  });
}

async function rewindActor(actor: MagiaActor, card: string, until: number, seconds: number): Promise<void> {
  const aged = receiptOf(actor, timeReceiptId(card))?.result.aged;
  for (const each of ownEffects(actor)) await rewindEffect(each, aged?.[each.effect.id ?? ""], seconds);
  const items = actor.items.contents.flatMap(({ id, system }) => {
    const inherited = actor.token?.baseActor?.items.has(id ?? "");
    const changes = !inherited && system instanceof ItemModel && system.afterRewind?.(until, seconds);
    return changes ? [{ _id: id, system: changes }] : [];
  });
  if (items.length > 0) await actor.updateEmbeddedDocuments("Item", items, ownWrite());
  const casting = actor.system.activeCasting;
  if (casting && casting.time >= until)
    await saveState(
      actor,
      { ...actor.system.state, ongoing: { ...casting, time: casting.time - seconds } },
      {},
      "undo",
    );
}

/** Takes a card's time off the clock. The caller holds the clock, and then takes back the receipts that are part of the card. */
export async function rewindCardTime(card: string, from: number, seconds: number): Promise<void> {
  await game.time.advance(-seconds);
  await Promise.all(
    allActors().map((actor) => withLock(actor.uuid, () => rewindActor(actor, card, from + seconds, seconds))),
  );
}
