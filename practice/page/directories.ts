import { el } from "../apps/dom.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { G } from "../apps/globals.ts";
import type { Data, Directory, Doc } from "../apps/world.ts";
import { t } from "./labels.ts";
import { onWrites } from "./redraw.ts";
import { AbstractSidebarTab, button } from "./sidebar.ts";
import { activateTree, drawTree, treeActions } from "./tree.ts";

/** An update to anything else leaves the directory as it is. */
const SHOWN = ["name", "img", "folder", "sort", "ownership", "==ownership"];

class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    actions: {
      ...treeActions,
      createEntry(this: DocumentDirectory) {
        void G.getDocumentClass(this.documentName).createDialog();
      },
    },
  };

  get documentName(): "Actor" | "Item" {
    return this.id === "actors" ? "Actor" : "Item";
  }

  get collection(): Directory<Doc> {
    return this.id === "actors" ? G.game.actors : G.game.items;
  }

  get #canCreate(): boolean {
    return G.game.user.can(`${this.documentName.toUpperCase()}_CREATE`);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const entries = this.collection.contents
      .filter((entry) => entry.visible)
      .map(({ id, uuid, name, img, _source }) => ({
        _id: id,
        uuid,
        name,
        img,
        folder: _source.folder as string | null,
      }));
    const folders = G.game.folders.contents.filter(({ type }) => type === this.documentName);
    const create =
      this.#canCreate && button("createEntry", t(`create${this.documentName}`), { class: "create-entry" });
    return [
      el(
        "header",
        { class: "directory-header" },
        el("div", { class: "header-actions action-buttons flexrow" }, create),
      ),
      drawTree(entries, folders, G.game.user.isGM),
      el("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    const name = this.documentName;
    const changed = (entry: Doc): void => void (entry.parent || entry.pack || this.redraw());
    G.Hooks.on(`create${name}`, changed);
    G.Hooks.on(`delete${name}`, changed);
    G.Hooks.on(
      `update${name}`,
      (entry: Doc, changes: Data) => void (SHOWN.some((key) => key in changes) && changed(entry)),
    );
    onWrites(["Folder"], this.redraw);
    activateTree(this.element, name);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#import(getDragEventData(event)));
  }

  /** Something dropped here from a compendium or a sheet is copied into the world. */
  async #import({ type, uuid }: Data): Promise<void> {
    const entry = type === this.documentName && this.#canCreate && (await G.fromUuid(String(uuid)));
    if (!entry || !(entry.pack || entry.parent)) return;
    const data = entry.pack ? this.collection.fromCompendium(entry, { clearFolder: true }) : entry.toObject();
    await G.getDocumentClass(this.documentName).create(data);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items" };
}
