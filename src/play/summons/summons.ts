import { isActor } from "../../data/actor.ts";
import { isCreature, lastingOf } from "../../data/lasting.ts";
import { LIMITS } from "../../rules/limits.ts";
import { derivedId } from "../../rules/text.ts";
import { tokenAt } from "../world/actors.ts";
import { bringCreatures, type Creature, dismissCreatures } from "./creatures.ts";
import { findSource, isSummonable } from "./sources.ts";

/** A copy of an item, ready to use. */
function itemData(source: Item.Implementation, _id: string, effect: string): Item.CreateData {
  const { name, type, img } = source;
  const stored = source._source.system as object;
  const system = { ...foundry.utils.deepClone(stored), ...("equipped" in stored && { equipped: true }) };
  return { _id, name, type, img, system, flags: { magia: { summoned: { effect } } } };
}

/** Brings in whatever an effect summons and is not there yet. `approved` lists what the GM has allowed. */
export async function materialise(effect: ActiveEffect.Implementation, approved: string[]): Promise<void> {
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
  if (items.length > 0) await bearer.createEmbeddedDocuments("Item", items, { keepId: true });
  const near = tokenAt(lasting.near);
  if (near && creatures.length > 0) await bringCreatures(effect.uuid, bearer, near, creatures);
}

/** Removes what an effect summoned. Only a GM can remove tokens; `dismissStrays` catches up on them. */
export async function dismissSummons(effect: ActiveEffect.Implementation): Promise<void> {
  const summons = lastingOf(effect)?.summons ?? [];
  const bearer: unknown = effect.parent;
  if (summons.length === 0 || !isActor(bearer)) return;
  const items = bearer.items.filter(({ flags }) =>
    Boolean(flags.magia?.summoned?.effect.endsWith(`.${effect.id}`)),
  );
  if (items.length > 0)
    await bearer.deleteEmbeddedDocuments(
      "Item",
      items.flatMap(({ id }) => id ?? []),
    );
  if (game.user.isGM && summons.some(isCreature)) await dismissCreatures(effect.uuid);
}
