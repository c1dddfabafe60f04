declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "magia.unlockedPack": string;
  }
}

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** The world remembers which pack was opened, so that it is locked again even if the tab closes first. */
export async function unlock(pack: Pack): Promise<void> {
  if (!pack.locked) return;
  await relock();
  await game.settings.set("magia", "unlockedPack", pack.collection);
  await pack.configure({ locked: false });
}

export async function relock(): Promise<void> {
  const id = game.settings.get("magia", "unlockedPack");
  if (!id) return;
  await game.packs.get(id)?.configure({ locked: true });
  await game.settings.set("magia", "unlockedPack", "");
}
