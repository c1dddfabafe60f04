// The folders and entries of a directory or a compendium.
import { closest, el, icon } from "../apps/dom.ts";
import { setDragData } from "../apps/drag-drop.ts";
import { G } from "../apps/globals.ts";
import type { Doc, Folder, IndexEntry } from "../apps/world.ts";
import { t } from "./labels.ts";
import { editOwners } from "./ownership.ts";
import { iconButton } from "./sidebar.ts";

function entryRow({ _id, uuid, name, img }: IndexEntry, deletable: boolean): HTMLElement {
  const thumbnail =
    img && el("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" });
  return el(
    "li",
    { class: "directory-item entry document", "data-entry-id": _id, "data-uuid": uuid, draggable: "true" },
    thumbnail,
    el("a", { class: "entry-name", role: "button", tabindex: 0, "data-action": "activateEntry" }, name),
    deletable && uuid.startsWith("Actor.") && iconButton("editOwners", t("owners", name), "fa-user-check"),
    deletable && iconButton("deleteEntry", t("delete", name), "fa-trash"),
  );
}

export function drawTree(entries: IndexEntry[], folders: Folder[], deletable: boolean): HTMLElement {
  const { compare } = new Intl.Collator(G.game.i18n.lang, { numeric: true });
  const known = new Set<unknown>(folders.map(({ id }) => id));
  const within = (folder: unknown, parent: string | null): boolean =>
    (known.has(folder) ? folder : null) === parent;
  const level = (parent: string | null): HTMLElement[] => [
    ...folders
      .filter((folder) => within(folder._source.folder, parent))
      .sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0) || compare(a.name, b.name))
      .flatMap(({ id, name, uuid }) => {
        const children = level(id);
        if (!children.length && !G.game.user.isGM) return [];
        const summary = el(
          "summary",
          { class: "folder-header", draggable: "true", "data-folder-uuid": uuid },
          icon("fa-solid fa-folder-open"),
          name,
        );
        const details = el(
          "details",
          { open: true },
          summary,
          el("ol", { class: "subdirectory plain" }, ...children),
        );
        return el("li", { class: "directory-item folder", "data-folder-id": id }, details);
      }),
    ...entries
      .filter((entry) => within(entry.folder, parent))
      .sort((a, b) => compare(a.name, b.name))
      .map((entry) => entryRow(entry, deletable)),
  ];
  return el("ol", { class: "directory-list plain scrollable" }, ...level(null));
}

function onEntry(act: (entry: Doc) => unknown): (event: Event, target: HTMLElement) => Promise<void> {
  return async (_event, target) => {
    const entry = await G.fromUuid(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "");
    if (entry) await act(entry);
  };
}

export const treeActions = {
  activateEntry: onEntry((entry) => entry.sheet?.render({ force: true })),
  deleteEntry: onEntry((entry) => entry.deleteDialog()),
  editOwners: onEntry(editOwners),
};

export function activateTree(root: HTMLElement, type: string): void {
  root.addEventListener("dragstart", (event) => {
    const uuid = closest(event, "[data-uuid]")?.dataset.uuid;
    const folder = closest(event, "[data-folder-uuid]")?.dataset.folderUuid;
    if (uuid) setDragData(event, { type, uuid });
    else if (folder) setDragData(event, { type: "Folder", uuid: folder });
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter") closest(event, "a.entry-name")?.click();
  });
}
