import { cleanHTML } from "./clean.ts";
import { classes, el, icon, withHTML } from "./dom.ts";
import { G, localize } from "./globals.ts";
import { TextEditor } from "./text-editor.ts";
import type { Data, Message, Roll } from "./world.ts";

function rollHTML({ formula, total }: Roll, hidden: boolean): string {
  const parts = [
    el("div", { class: "dice-formula" }, hidden ? "???" : formula),
    el("h4", { class: "dice-total" }, hidden ? "?" : String(total)),
  ];
  return el("div", { class: "dice-roll" }, el("div", { class: "dice-result" }, ...parts)).outerHTML;
}

/** Content with markup of its own replaces the dice; those who may not see a roll get question marks. */
async function contentOf(message: Message): Promise<string> {
  const dice = (hidden: boolean): string => message.rolls.map((roll) => rollHTML(roll, hidden)).join("");
  if (message.isRoll && !message.isContentVisible) return dice(true);
  const content = await TextEditor.enrichHTML(cleanHTML(message.content), { secrets: G.game.user.isGM });
  return message.isRoll && !/<[a-z]/i.test(content) ? dice(false) : content;
}

function header(message: Message, canDelete: boolean): HTMLElement {
  const hidden = message.isRoll && !message.isContentVisible;
  const author = message.author?.name ?? "";
  const time = new Date(message.timestamp).toLocaleTimeString(G.game.i18n.lang, { timeStyle: "short" });
  const names = message.whisper.flatMap((id) => G.game.users.get(id)?.name ?? []).join(", ");
  const remove = {
    class: "message-delete",
    role: "button",
    "data-action": "deleteMessage",
    "aria-label": localize("Delete"),
  };
  const flavor = el("span", { class: "flavor-text" });
  if (hidden) flavor.textContent = localize("CHAT.PrivateRollContent", { user: author });
  else flavor.innerHTML = cleanHTML(message.flavor ?? "");
  return el(
    "header",
    { class: "message-header flexrow" },
    el("h4", { class: "message-sender" }, (!hidden && message.speaker.alias) || author),
    el(
      "span",
      { class: "message-metadata" },
      el("time", { class: "message-timestamp" }, time),
      canDelete && el("a", remove, icon("fa-solid fa-trash")),
    ),
    names && !hidden && el("span", { class: "whisper-to" }, `${localize("CHAT.To")}: ${names}`),
    flavor.hasChildNodes() && flavor,
  );
}

export async function renderMessage(message: Message, options: Data = {}): Promise<HTMLElement> {
  const canDelete = Boolean(options.canDelete ?? G.game.user.isGM);
  // A model that renders itself takes over the whole message, header and privacy included.
  if (typeof message.system?.renderHTML === "function") {
    const own = await message.system.renderHTML({ ...options, canDelete });
    G.Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }
  const isWhisper = message.whisper.length > 0;
  const kind = classes("chat-message message flexcol", isWhisper && "whisper", message.blind && "blind");
  const content = withHTML(el("div", { class: "message-content" }), await contentOf(message));
  const html = el("li", { class: kind, "data-message-id": message.id }, header(message, canDelete), content);
  const context = {
    message: message.toObject(),
    user: G.game.user,
    author: message.author,
    canDelete,
    isWhisper,
  };
  G.Hooks.callAll("renderChatMessageHTML", message, html, context);
  return html;
}
