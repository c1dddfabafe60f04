import { spellFieldsOf } from "../data/spell-models.ts";
import { isSpell, type Spell, spellIdentity } from "../data/spell.ts";
import { isOwn, loadSpells } from "./catalogue.ts";
import { type Entry, matchKey } from "./entry.ts";

/** A character's spell that differs from the one in the grimoire. */
export interface StaleCopy {
  actor: Actor.Implementation;
  copy: Spell;
  original: Spell;
  /** `name`, `img`, or keys of `system`. */
  fields: string[];
}

function keyOf(spell: Spell): string {
  return matchKey({ ruleSet: spell.system.rules.id, identity: spellIdentity(spell) });
}

function comparable(spell: Spell): Record<string, unknown> {
  const { name, img } = spell.toObject();
  return { name, img, ...spell.system.toObject() };
}

function differingFields(copy: Spell, original: Spell): string[] {
  const [before, after] = [comparable(copy), comparable(original)];
  const described = spellFieldsOf(copy.system.rules.id);
  return Object.keys(after).filter(
    (field) =>
      field !== "key" &&
      !described[field]?.personal &&
      JSON.stringify(before[field]) !== JSON.stringify(after[field]),
  );
}

function spellsOf(actor: Actor.Implementation): { actor: Actor.Implementation; copy: Spell }[] {
  const items: unknown[] = actor.items.contents;
  return items.filter(isSpell).map((copy) => ({ actor, copy }));
}

/** What an unlinked token only inherits changes with its actor, and so is left out. */
function tokenSpells(token: TokenDocument.Implementation): ReturnType<typeof spellsOf> {
  if (token.actorLink) return [];
  const own = new Set(token.toObject().delta?.items?.map(({ _id }) => _id));
  return own.size && token.actor ? spellsOf(token.actor).filter(({ copy }) => own.has(copy.id)) : [];
}

/** The copies of these spells, on the world's actors and unlinked tokens, that are out of date. */
export async function staleCopies(entries: readonly Entry[]): Promise<StaleCopy[]> {
  const held = [
    ...game.actors.contents.flatMap(spellsOf),
    ...game.scenes.contents.flatMap((scene) => scene.tokens.contents.flatMap(tokenSpells)),
  ];
  const wanted = new Set(held.map(({ copy }) => keyOf(copy)));
  // Where two sources hold one spell, the GM's compendium comes last and wins.
  const sources = entries
    .filter((entry) => wanted.has(matchKey(entry)))
    .sort((a, b) => Number(isOwn(a)) - Number(isOwn(b)));
  const originals = new Map((await loadSpells(sources)).map((spell) => [keyOf(spell), spell]));
  return held.flatMap(({ actor, copy }) => {
    const original = originals.get(keyOf(copy));
    const fields = original ? differingFields(copy, original) : [];
    return original && fields.length ? [{ actor, copy, original, fields }] : [];
  });
}

function updateFor({ copy, original, fields }: StaleCopy): Item.UpdateData & { _id: string } {
  const { name, img } = original.toObject();
  const system = original.system.toObject();
  const chosen = <T extends object>(data: T): Partial<T> =>
    Object.fromEntries(Object.entries(data).filter(([field]) => fields.includes(field))) as Partial<T>;
  // A copy that was matched by its name takes the key, and stays matched under a new name.
  return {
    _id: copy.id ?? "",
    ...chosen({ name, img }),
    system: { ...chosen(system), key: spellIdentity(original) },
  };
}

function stillExists({ token, id }: Actor.Implementation): boolean {
  if (!token) return game.actors.has(id ?? "");
  return !token.actorLink && game.scenes.get(token.parent?.id ?? "")?.tokens.has(token.id ?? "") === true;
}

/** Writes the listed fields, with one request an actor. Returns how many copies changed. */
export async function updateCopies(stale: readonly StaleCopy[]): Promise<number> {
  let changed = 0;
  for (const actor of new Set(stale.map((each) => each.actor))) {
    if (!stillExists(actor)) continue;
    const updates = stale
      .filter((each) => each.actor === actor && each.fields.length && actor.items.has(each.copy.id ?? ""))
      .map(updateFor);
    if (updates.length) changed += (await actor.updateEmbeddedDocuments("Item", updates))?.length ?? 0;
  }
  return changed;
}
