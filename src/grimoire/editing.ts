import { isSpell, type Spell, spellIdentity } from "../data/spell.ts";
import { t } from "../foundry/i18n.ts";
import type { RuleSetId } from "../rules/roll.ts";
import { derivedId } from "../rules/text.ts";
import { ownPack } from "./own-pack.ts";

async function createOwn(data: Item.CreateData): Promise<Spell | null> {
  const pack = await ownPack();
  const created: unknown = await Item.implementation.create(data, { pack: pack.collection, keepId: true });
  return isSpell(created) ? created : null;
}

function copyOf(spell: Spell, name: string, key: string): Item.CreateData {
  const { type, img, flags } = spell.toObject();
  return { name, type, img, flags, system: { ...spell.system.toObject(), key } };
}

/** A key of its own keeps a spell tied to the characters' copies when it is renamed. */
export function newSpell(ruleSet: RuleSetId): Promise<Spell | null> {
  const system = { key: foundry.utils.randomID() };
  return createOwn({ name: t("MAGIA.Grimoire.newSpell"), type: `${ruleSet}Spell`, system });
}

/** Another spell, which a character can know beside the first. */
export function duplicateSpell(spell: Spell): Promise<Spell | null> {
  return createOwn(
    copyOf(spell, t("MAGIA.Grimoire.copyName", { name: spell.name }), foundry.utils.randomID()),
  );
}

/** The same spell, in the GM's compendium. Its id is derived, so that no race can make two. */
export async function ownCopy(spell: Spell): Promise<Spell | null> {
  const key = spellIdentity(spell);
  const _id = derivedId("own", spell.type, key);
  const pack = await ownPack();
  const existing: unknown = pack.index.has(_id) ? await pack.getDocument(_id) : null;
  return isSpell(existing) ? existing : createOwn({ ...copyOf(spell, spell.name, key), _id });
}
