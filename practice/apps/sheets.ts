import { DocumentSheetV2 } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { DragDrop, getDragEventData, setDragData } from "./drag-drop.ts";
import { G } from "./globals.ts";
import type { RenderOptions } from "./options.ts";
import type { Actor, Data, Doc, Item, TokenDoc } from "./world.ts";

const SORT_STEP = 100000;

/* eslint-disable @typescript-eslint/no-unused-vars -- the steps name their parameters for subclasses */
/** What ActorSheetV2 has in both generations, and ItemSheetV2 gains in v14. */
class DropSheet extends DocumentSheetV2 {
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const { items, effects } = this.document as Partial<Actor>;
    setDragData(event, (effectId ? effects?.get(effectId) : items?.get(itemId ?? ""))?.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!G.Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return null;
    if (typeof data.uuid !== "string") return null;
    const dropped = await G.fromUuid(data.uuid);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<unknown> {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<unknown> {
    if (!this.document.isOwner || effect.parent === this.document) return null;
    return (
      (await G.getDocumentClass("ActiveEffect").create(effect.toObject(), { parent: this.document })) ?? null
    );
  }
}
// Foundry has no such class, so it must fire no hooks of its own.
Object.defineProperty(DropSheet, "name", { value: "" });

export class ActorSheetV2 extends DropSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDoc | null {
    return this.actor.token ?? null;
  }

  override async _onDropDocument(event: DragEvent, dropped: Doc): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Doc): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Doc): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid)
      return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const data = item.pack
      ? G.game.items.fromCompendium(item, { clearFolder: true, keepId })
      : item.toObject();
    return (await G.getDocumentClass("Item").create(data, { parent: this.actor, keepId })) ?? null;
  }

  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    if (!row?.parentElement || row.dataset.itemId === item.id) return undefined;
    const ids = [...row.parentElement.children].flatMap(
      (sibling) => sibling.getAttribute("data-item-id") ?? [],
    );
    const order = ids.filter((id) => id !== item.id);
    order.splice(ids.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export function itemSheetClass(generation: number): typeof DocumentSheetV2 {
  const Base: typeof DocumentSheetV2 = generation >= 14 ? DropSheet : DocumentSheetV2;
  return class ItemSheetV2 extends Base {
    static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

    get item(): Item {
      return this.document as Item;
    }

    get actor(): Actor | null {
      return this.item.actor;
    }
  };
}
