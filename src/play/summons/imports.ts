import { notify, t } from "../../foundry/i18n.ts";
import { derivedId } from "../../rules/text.ts";
import { stayKeeper } from "../world/leader.ts";
import { stayCurrent } from "../world/view.ts";
import { ownReason, ownWrite } from "../world/writes.ts";

/* A token needs a world actor. A compendium's creature is imported into a folder of its own, for as long as a token uses it. */

const FOLDER = derivedId("summons", "folder");

function isInUse({ id }: Actor.Implementation): boolean {
  return game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === id));
}

/** The caller holds the lock on creatures. */
export async function worldActor(source: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const _id = derivedId("summons", source.uuid);
  if (!source.pack || game.actors.has(_id)) return source.pack ? game.actors.get(_id) : source;
  await stayKeeper();
  if (!game.folders.has(FOLDER)) {
    await Folder.create(
      { _id: FOLDER, name: t("MAGIA.Summons.folder"), type: "Actor", flags: { magia: { summons: true } } },
      { keepId: true },
    );
  }
  const data = { ...game.actors.fromCompendium(source), _id, folder: FOLDER } as Actor.CreateData;
  foundry.utils.setProperty(data, "flags.magia.imported", true);
  await stayKeeper();
  return Actor.create(data, { keepId: true, ...ownWrite() });
}

/** One that the GM has moved out of the folder is the GM's to keep. */
const isImported = ({ flags, _source }: Actor.Implementation): boolean =>
  Boolean(flags.magia?.imported) && _source.folder === FOLDER;

/** The caller holds the lock on creatures. */
export async function removeUnusedImports(): Promise<void> {
  await stayCurrent();
  if (!game.folders.has(FOLDER)) return;
  const unused = game.actors.filter((actor) => isImported(actor) && !isInUse(actor)).map(({ id }) => id);
  if (unused.length > 0) await Actor.deleteDocuments(unused, ownWrite());
  await stayCurrent();
  const isEmpty =
    !game.actors.some(({ _source }) => _source.folder === FOLDER) &&
    !game.folders.some(({ _source }) => _source.folder === FOLDER);
  if (isEmpty) await game.folders.get(FOLDER)?.delete();
}

/** A duplicate lands in the same folder, but is the GM's own. */
export function disownCopy(actor: Actor.Implementation, _data: object, options: object): void {
  if (actor.flags.magia?.imported && !ownReason(options))
    actor.updateSource({ flags: { magia: { imported: false } } });
}

/** Deleting it would break the creatures that are out. */
export function guardImported(actor: Actor.Implementation): boolean {
  if (!isImported(actor) || !isInUse(actor)) return true;
  notify("warn", t("MAGIA.Summons.inUse", { name: actor.name }));
  return false;
}
