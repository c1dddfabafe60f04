import { ApplicationV2 } from "../apps/application.ts";
import { el, icon } from "../apps/dom.ts";
import { G, generation, instances, localize } from "../apps/globals.ts";
import type { Data, Pack } from "../apps/world.ts";
import { batched, onWrites } from "./redraw.ts";
import { AbstractSidebarTab, replaceKeepingPlace } from "./sidebar.ts";
import { activateTree, drawTree, treeActions } from "./tree.ts";

const ICONS: Record<string, string> = { Actor: "fa-user", Item: "fa-suitcase", JournalEntry: "fa-book-open" };

// Only v14 translates a pack's label.
const labelOf = ({ metadata }: Pack): string =>
  generation() >= 14 ? localize(metadata.label) : metadata.label;
const windowId = (pack: Pack): string => `compendium-${pack.collection.replaceAll(".", "_")}`;

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { resizable: true, icon: "fa-solid fa-book-atlas" },
    position: { top: 80, left: 16, width: 340, height: 600 },
    actions: treeActions,
  };

  redraw = batched(() => this.render());

  constructor(readonly collection: Pack) {
    super({ id: windowId(collection) });
  }

  override get title(): string {
    return labelOf(this.collection);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pack = this.collection;
    return [
      drawTree((await pack.getIndex()).contents, pack.folders.contents, G.game.user.isGM && !pack.locked),
    ];
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    replaceKeepingPlace(content, children);
  }

  override async _onFirstRender(): Promise<void> {
    this.element.dataset.pack = this.collection.collection;
    activateTree(this.element, this.collection.documentName);
  }
}

const openPack = (pack: Pack): Promise<ApplicationV2> =>
  (instances.get(windowId(pack)) ?? new Compendium(pack)).render({ force: true });

export class CompendiumDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    id: "compendium",
    classes: ["directory"],
    actions: {
      activateEntry(_event: Event, target: HTMLElement) {
        const pack = G.game.packs.get(target.closest<HTMLElement>("[data-pack]")?.dataset.pack ?? "");
        if (pack) void openPack(pack);
      },
    },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const rows = G.game.packs.contents
      .filter((pack) => pack.visible)
      .map((pack) => {
        const glyph = icon(`fa-solid fa-fw ${ICONS[pack.documentName] ?? "fa-book"}`);
        const link = el(
          "a",
          { class: "entry-name", role: "button", tabindex: 0, "data-action": "activateEntry" },
          labelOf(pack),
        );
        return el(
          "li",
          { class: "directory-item entry compendium", "data-pack": pack.collection },
          glyph,
          link,
        );
      });
    return [
      el(
        "header",
        { class: "directory-header" },
        el("div", { class: "header-actions action-buttons flexrow" }),
      ),
      el("ol", { class: "directory-list plain scrollable" }, ...rows),
      el("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    activateTree(this.element, "Compendium");
    onWrites(["Setting"], this.redraw);
    G.Hooks.on("updateCompendium", (pack: Pack) => {
      const open = instances.get(windowId(pack));
      if (open instanceof Compendium) open.redraw();
      this.redraw();
    });
  }

  override activate(): void {
    super.activate();
    this.redraw();
  }
}
