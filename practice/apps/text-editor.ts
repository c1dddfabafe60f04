import { Roll } from "../client/dice/roll.ts";
import { el, icon } from "./dom.ts";
import { getDragEventData } from "./drag-drop.ts";
import { G } from "./globals.ts";
import type { Data, Doc } from "./world.ts";

const LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g;

const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?)\]\](?:\{([^}]+)\})?/gi;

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

/** With a command, such as `/r`, it is a button. Without one it is rolled now, and anew each time that it is enriched. */
async function inlineRoll(
  [whole, command, text = "", label]: RegExpExecArray,
  data: Data,
): Promise<Node | string> {
  if (!Roll.validate(text)) return whole;
  const formula = Roll.replaceFormulaData(text.trim(), data);
  const die = icon("fa-solid fa-dice-d20");
  if (command) return el("a", { class: "inline-roll roll", "data-formula": formula }, die, label ?? formula);
  const { total } = await new Roll(formula).evaluate();
  return el("a", { class: "inline-roll inline-result" }, die, String(total));
}

async function replaceText(
  root: Node,
  pattern: RegExp,
  replacement: (match: RegExpExecArray) => Promise<Node | string>,
): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const node of texts) {
    const pieces: (string | Node)[] = [];
    let from = 0;
    for (const match of node.data.matchAll(pattern)) {
      pieces.push(node.data.slice(from, match.index), await replacement(match));
      from = match.index + match[0].length;
    }
    if (pieces.length) node.replaceWith(...pieces, node.data.slice(from));
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  /** Makes links and inline rolls, and hides secrets. Like Foundry's, it does not sanitise. */
  static async enrichHTML(
    content: string | null | undefined,
    {
      secrets = false,
      documents = true,
      relativeTo,
      rollData = {},
    }: { secrets?: boolean; documents?: boolean; relativeTo?: Doc; rollData?: Data } = {},
  ): Promise<string> {
    const box = el("template");
    box.innerHTML = content ?? "";
    if (!secrets)
      for (const secret of box.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents)
      await replaceText(box.content, LINK, ([, uuid = "", label]) => link(uuid, label, relativeTo));
    await replaceText(box.content, INLINE_ROLL, (match) => inlineRoll(match, rollData));
    return box.innerHTML;
  }
}
