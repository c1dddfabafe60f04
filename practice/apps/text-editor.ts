import { el, icon } from "./dom.ts";
import { getDragEventData } from "./drag-drop.ts";
import { G } from "./globals.ts";
import type { Doc } from "./world.ts";

const LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g;

const ICONS: Record<string, string> = {
  Actor: "fa-user",
  Item: "fa-suitcase",
  JournalEntry: "fa-book-open",
  JournalEntryPage: "fa-file-lines",
  Macro: "fa-code",
};

async function link(uuid: string, label: string | undefined, relative?: Doc): Promise<HTMLElement> {
  const target = await G.fromUuid(uuid, { relative }).catch(() => null);
  if (!target)
    return el("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const data = {
    "data-link": true,
    "data-uuid": target.uuid,
    "data-id": target.id,
    "data-type": target.documentName,
  };
  const glyph = icon(`fa-solid ${ICONS[target.documentName] ?? "fa-file"}`);
  return el("a", { class: "content-link", draggable: "true", ...data }, glyph, label ?? target.name);
}

async function linkify(node: Text, relative?: Doc): Promise<void> {
  const pieces: (string | Node)[] = [];
  let from = 0;
  for (const { 0: whole, 1: uuid = "", 2: label, index } of node.data.matchAll(LINK)) {
    pieces.push(node.data.slice(from, index), await link(uuid, label, relative));
    from = index + whole.length;
  }
  if (pieces.length) node.replaceWith(...pieces, node.data.slice(from));
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  /** Makes links and hides secrets. Like Foundry's, it does not sanitise. */
  static async enrichHTML(
    content: string | null | undefined,
    {
      secrets = false,
      documents = true,
      relativeTo,
    }: { secrets?: boolean; documents?: boolean; relativeTo?: Doc } = {},
  ): Promise<string> {
    const box = el("template");
    box.innerHTML = content ?? "";
    if (!secrets)
      for (const secret of box.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const walker = document.createTreeWalker(box.content, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (documents && walker.nextNode()) texts.push(walker.currentNode as Text);
    await Promise.all(texts.map((text) => linkify(text, relativeTo)));
    return box.innerHTML;
  }
}
