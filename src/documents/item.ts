import { MODELS } from "../data/models.ts";
import { artwork, offeredTypes } from "./subtypes.ts";

export class ItemDocument<SubType extends Item.SubType> extends Item<SubType> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, { ...offeredTypes(MODELS.Item), ...options });
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = artwork(MODELS.Item, data?.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** Its bearer's numbers, and its own. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), ...super.getRollData() };
  }
}

/** A duplicate is the start of another spell, which must not refresh or replace the first. */
export function prepareNewItem(item: Item.Implementation): void {
  const isDuplicate = !item.parent && item._stats.duplicateSource && "key" in item.system && item.system.key;
  if (isDuplicate) item.updateSource({ system: { key: foundry.utils.randomID() } });
}
