import { isActor, type MagiaActor } from "../../data/actor.ts";
import { isCreature, lastingOf } from "../../data/lasting.ts";
import type { Carried } from "../../data/receipt.ts";
import { LIMITS } from "../../rules/limits.ts";
import { derivedId } from "../../rules/text.ts";
import { allActors } from "../world/actors.ts";
import { stayKeeper } from "../world/leader.ts";
import { withLock } from "../world/locks.ts";
import { stayCurrent } from "../world/view.ts";
import { bringCreatures, type Creature, dismissCreatures, dismissStrayCreatures } from "./creatures.ts";
import { effectIdIn, followEffect } from "./holders.ts";
import { findSource, isSummonable } from "./sources.ts";

/** A copy of an item, ready to use. */
function itemData(source: Item.Implementation, _id: string, effect: string): Item.CreateData {
  const { name, type, img } = source;
  const stored = source._source.system as object;
  const system = { ...foundry.utils.deepClone(stored), ...("equipped" in stored && { equipped: true }) };
  return { _id, name, type, img, system, flags: { magia: { summoned: { effect } } } };
}

/** Brings in whatever an effect summons and is not there yet. `approved` lists what the GM has allowed. */
export async function materialise(
  effect: ActiveEffect.Implementation,
  approved: string[],
  saved?: Carried["tokens"],
): Promise<void> {
  const lasting = lastingOf(effect);
  const bearer: unknown = effect.parent;
  if (!lasting?.summons.length || !isActor(bearer)) return;
  const creatures: Creature[] = [];
  const items: Item.CreateData[] = [];
  for (const [index, summon] of lasting.summons.entries()) {
    const source = await findSource(summon, bearer.system.rules.id);
    if (!source || !(approved.includes(summon.uuid) || isSummonable(source, bearer))) continue;
    for (let copy = 0; copy < summon.count && creatures.length + items.length < LIMITS.summons; copy++) {
      const _id = derivedId(effect.uuid, index, copy);
      if (source instanceof Actor) creatures.push([_id, source]);
      else if (!bearer.items.has(_id)) items.push(itemData(source, _id, effect.uuid));
    }
  }
  await stayKeeper();
  if (items.length > 0) await bearer.createEmbeddedDocuments("Item", items, { keepId: true });
  if (creatures.length > 0) await bringCreatures(effect, bearer, creatures, saved);
}

type ItemTest = (holder: string, carrier: MagiaActor) => boolean;

/** A summoned item may have been handed to anyone. `isOver` is given the UUID of the effect that brought it. */
function removeItems(isOver: ItemTest): Promise<void> {
  const doomed = (actor: MagiaActor): string[] =>
    actor.items.contents.flatMap(({ id, flags }) => {
      const holder = flags.magia?.summoned?.effect;
      return id && holder && isOver(holder, actor) ? id : [];
    });
  return withLock("items", async () => {
    for (const actor of allActors().filter((each) => each.isOwner && doomed(each).length > 0)) {
      await stayCurrent();
      await actor.deleteEmbeddedDocuments("Item", doomed(actor));
    }
  });
}

/** Removes what was summoned by an effect that is gone. */
export async function dismissStrays(): Promise<void> {
  await dismissStrayCreatures();
  await removeItems((holder, { effects }) => !effects.has(effectIdIn(holder)) && !followEffect(holder));
}

/** A copy of a token has an effect of the same id, and each of the two holds the items on its own bearer. */
function isHeldBy(effect: ActiveEffect.Implementation): ItemTest {
  return (holder, carrier) =>
    effectIdIn(holder) === effect.id &&
    (carrier === effect.parent ||
      (!carrier.effects.has(effect.id) && (followEffect(holder) ?? effect) === effect));
}

/** Removes what an effect summoned. Only a GM can remove tokens; `dismissStrays` catches up on them. */
export async function dismissSummons(effect: ActiveEffect.Implementation): Promise<void> {
  const summons = lastingOf(effect)?.summons ?? [];
  if (!summons.every(isCreature)) await removeItems(isHeldBy(effect));
  if (game.user.isGM && summons.some(isCreature)) await dismissCreatures(effect);
}
