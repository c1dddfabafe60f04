import { t } from "../foundry/i18n.ts";

export type ItemPack = foundry.documents.collections.CompendiumCollection<"Item">;

const NAME = "magia-grimoire";
export const OWN_PACK = `world.${NAME}`;

export function isItemPack(pack: { documentName: string } | undefined): pack is ItemPack {
  return pack?.documentName === "Item";
}

export function existingOwnPack(): ItemPack | undefined {
  const pack = game.packs.get(OWN_PACK);
  return isItemPack(pack) ? pack : undefined;
}

async function createOwnPack(): Promise<ItemPack> {
  const metadata = { type: "Item", name: NAME, label: t("MAGIA.Grimoire.own") } as const;
  try {
    return await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  } catch (error) {
    // Another GM may have been quicker.
    const theirs = existingOwnPack();
    if (theirs) return theirs;
    throw error;
  }
}

let creating: Promise<ItemPack> | undefined;

/** The GM's compendium. It lives in the world, where no system update reaches, and is made on first use. */
export async function ownPack(): Promise<ItemPack> {
  return existingOwnPack() ?? (creating ??= createOwnPack().finally(() => (creating = undefined)));
}
