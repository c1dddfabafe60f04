import { G } from "../../../../practice/apps/globals.ts";
import type { Message } from "../../../../practice/apps/world.ts";
import { ChatNotices } from "../../../../practice/page/chat-notices.ts";
import { BATCH } from "../../../../practice/page/chat.ts";
import { loadImages } from "./images.ts";

/** `ui.chat`. It draws only the messages that it was asked to show, and redraws them when Foundry would. */
export class ChatLog {
  showsAll = false;
  /** Whether the chat is the sidebar's open tab. */
  active = true;
  #notices = new ChatNotices();
  #shown = new Set<string>();
  #rows = new Map<string, HTMLElement>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    document.body.append(this.#notices.element);
    for (const message of G.game.messages.contents.slice(-BATCH)) message.logged = message.visible;
    for (const verb of ["create", "update", "delete"])
      G.Hooks.on(`${verb}ChatMessage`, (message: Message) => void this.updateMessage(message));
    G.Hooks.on("createChatMessage", (message: Message) => {
      if (message.visible) this.notify(message, { newMessage: true });
    });
  }

  get #isInSight() {
    return this.active && (G.ui.sidebar as any).expanded;
  }

  notify(message: Message, { newMessage = false } = {}) {
    if (newMessage && !this.#isInSight) this.#queue = this.#queue.then(() => this.#notices.post(message));
  }

  shows(id: string) {
    return this.showsAll || this.#shown.has(id);
  }

  async show(message: Message) {
    if (this.shows(message.id)) return;
    this.#shown.add(message.id);
    await this.updateMessage(message);
  }

  async showAll() {
    this.showsAll = true;
    for (const message of G.game.messages) await this.updateMessage(message);
  }

  /** A message that is not in the log is posted to it. */
  async updateMessage(message: Message) {
    message.logged = G.game.messages.has(message.id) && message.visible;
    if (!this.#isInSight) this.#queue = this.#queue.then(() => this.#notices.redraw(message, message.logged));
    if (this.shows(message.id)) await (this.#queue = this.#queue.then(() => this.#draw(message)));
  }

  async #draw(message: Message) {
    const old = this.#rows.get(message.id);
    if (!G.game.messages.has(message.id) || !message.visible) {
      this.#rows.delete(message.id);
      return old?.remove();
    }
    const row = await message.renderHTML();
    loadImages(row);
    this.#rows.set(message.id, row);
    if (old) old.replaceWith(row);
    else document.getElementById("chat")!.append(row);
  }
}
