import type { MagiaActor } from "../data/actor.ts";
import { isSpell, type Spell, spellIdentity } from "../data/spell.ts";
import { YsystemSpell } from "../data/ysystem/spell.ts";
import { notify, t } from "../foundry/i18n.ts";
import { nameOf } from "../play/world/actors.ts";
import { withLock } from "../play/world/locks.ts";
import { orRefuse, Refusal } from "../play/world/refusal.ts";
import { wayToGet } from "../rulesets/ysystem/learning.ts";

/** An item of the world or of a compendium, as it is put on an actor. */
export function itemCopy(item: Item.Implementation): Item.CreateData {
  return {
    ...((item.pack ? game.items.fromCompendium(item) : item.toObject()) as Item.CreateData),
    folder: null,
  };
}

/** The copy of a spell that an actor gets. Throws a Refusal if they cannot have it. */
export function spellCopy(actor: MagiaActor, spell: Spell): Item.CreateData {
  const values = { name: spell.name, actor: nameOf(actor) };
  if (!actor.isOwner) throw new Refusal("MAGIA.Refusal.notOwner", { name: values.actor });
  if (spell.system.rules !== actor.system.rules) throw new Refusal("MAGIA.Refusal.otherRuleSet", values);
  if (actor.items.some((item: unknown) => isSpell(item) && spellIdentity(item) === spellIdentity(spell))) {
    throw new Refusal("MAGIA.Refusal.known", values);
  }
  const way = wayToGet(spell.system);
  if (way === "reserved") throw new Refusal("MAGIA.Refusal.notLearnable", values);
  const data = itemCopy(spell);
  const system = {
    ...data.system,
    ...(spell.system instanceof YsystemSpell && { learning: way === "learn" }),
  };
  return { ...data, system };
}

async function add(actor: MagiaActor, spell: Spell): Promise<Item.Implementation | null> {
  const created = await actor.createEmbeddedDocuments("Item", [spellCopy(actor, spell)]);
  if (wayToGet(spell.system) === "learn")
    notify("info", t("MAGIA.Notice.learning", { name: spell.name, actor: nameOf(actor) }));
  return created?.[0] ?? null;
}

/** Gives a character a copy of a spell, or has them start to learn it. */
export function addSpell(actor: MagiaActor, spell: Spell): Promise<Item.Implementation | null> {
  return orRefuse(() => withLock(`${actor.uuid}#spells`, () => add(actor, spell)));
}
