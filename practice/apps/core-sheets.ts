// The sheets that a document gets when the system registers none.
import { cleanHTML } from "./clean.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { el, withHTML } from "./dom.ts";
import { ActiveEffectConfig } from "./effect-config.ts";
import { localize } from "./globals.ts";
import { sheetClassFor } from "./sheet-config.ts";
import { TextEditor } from "./text-editor.ts";
import type { Data, Doc, Journal } from "./world.ts";

class BaseSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 400 }, form: { submitOnChange: true } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    return [
      el(
        "label",
        {},
        localize("Name"),
        el("input", { type: "text", name: "name", value: this.document.name }),
      ),
    ];
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }
}

class JournalEntrySheet extends BaseSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true, icon: "fa-solid fa-book-open" },
    position: { width: 720, height: 640 },
  };

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pages = (this.document as Journal).pages.contents.toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
    const articles = pages.map(async (page) => {
      const html = await TextEditor.enrichHTML(cleanHTML(page.text?.content ?? ""), {
        secrets: page.isOwner,
        relativeTo: page,
      });
      const heading = page.title?.show !== false && el("h1", {}, page.name);
      const body = withHTML(el("section", { class: "journal-page-content" }), html);
      return el("article", { class: "journal-entry-page", "data-page-id": page.id }, heading, body);
    });
    return [
      el("div", { class: "journal-entry-pages scrollable", tabindex: 0 }, ...(await Promise.all(articles))),
    ];
  }
}

const CORE_SHEETS: Record<string, typeof DocumentSheetV2> = {
  ActiveEffect: ActiveEffectConfig,
  JournalEntry: JournalEntrySheet,
};

export function sheetFor(document: Doc): DocumentSheetV2 {
  const Sheet = sheetClassFor(document) ?? CORE_SHEETS[document.documentName] ?? BaseSheet;
  return new Sheet({ document });
}

/** Opens a document as a link to it does: a journal page opens its entry, at that page. */
export async function openDocument(document: Doc): Promise<void> {
  const isPage = document.documentName === "JournalEntryPage";
  const sheet = await (isPage ? document.parent : document)?.sheet?.render({ force: true });
  if (isPage) sheet?.element?.querySelector(`[data-page-id="${document.id}"]`)?.scrollIntoView();
}
