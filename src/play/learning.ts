import type { Being } from "../data/actor.ts";
import { isSpell, type Spell, spellIdentity } from "../data/spell.ts";
import { notify, t } from "../foundry/i18n.ts";
import { nameOf } from "./actors.ts";
import { inTurn } from "./queue.ts";
import { orRefuse, Refusal, requireGM } from "./refusal.ts";

/** Y11: a player starts to learn a learnable spell. Any other is the GM's to give. */
async function learn(actor: Being, spell: Spell): Promise<Item.Implementation | null> {
  const values = { name: spell.name, actor: nameOf(actor) };
  if (!actor.isOwner) throw new Refusal("MAGIA.Refusal.notOwner", { name: values.actor });
  if (spell.system.rules !== actor.system.rules) throw new Refusal("MAGIA.Refusal.otherRuleSet", values);
  if (actor.items.some((item: unknown) => isSpell(item) && spellIdentity(item) === spellIdentity(spell))) {
    throw new Refusal("MAGIA.Refusal.known", values);
  }
  const { learnable } = spell.system.traits;
  if (learnable === false && !game.user.isGM) throw new Refusal("MAGIA.Refusal.notLearnable", values);

  const learning = learnable !== undefined && !game.user.isGM;
  const data = (spell.pack ? game.items.fromCompendium(spell) : spell.toObject()) as Item.CreateData;
  const system = { ...data.system, ...(learnable !== undefined && { learning }) };
  const created = await actor.createEmbeddedDocuments("Item", [{ ...data, system, folder: null }]);
  if (learning) notify("info", t("MAGIA.Notice.learning", values));
  return created?.[0] ?? null;
}

export function addSpell(actor: Being, spell: Spell): Promise<Item.Implementation | null> {
  return orRefuse(() => inTurn(`${actor.uuid}#spells`, () => learn(actor, spell)));
}

export async function markLearned(spell: Spell): Promise<void> {
  await orRefuse(() => {
    requireGM();
    return spell.update({ system: { learning: false } });
  });
}

/** The GM has the next step, and so is told when a player starts to learn. */
export function registerLearning(): void {
  Hooks.on("createItem", (item: unknown, _options, user) => {
    if (!game.user.isGM || user === game.user.id || !isSpell(item) || !item.system.traits.learning) return;
    notify("info", t("MAGIA.Notice.learning", { name: item.name, actor: item.parent?.name ?? "" }));
  });
}
