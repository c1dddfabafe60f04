import { el } from "../apps/dom.ts";
import type { Message } from "../apps/world.ts";

const NOTICE_MS = 5000;

/** The messages that show for a moment while the chat log is out of sight. An update redraws one, but gives no new one. */
export class ChatNotices {
  readonly element = el("ol", { id: "chat-notifications", class: "chat-log plain themed theme-light" });

  /** As in Foundry, a message that is already showing is stacked on itself. */
  async post(message: Message): Promise<void> {
    const notice = el("li", { "data-notice": message.id }, el("ol", { class: "plain" }));
    this.element.append(notice);
    setTimeout(() => notice.remove(), NOTICE_MS);
    await this.redraw(message, true);
  }

  async redraw(message: Message, isShown: boolean): Promise<void> {
    for (const notice of this.element.querySelectorAll(`[data-notice="${message.id}"]`)) {
      if (isShown) notice.firstElementChild?.replaceChildren(await message.renderHTML({ canDelete: false }));
      else notice.remove();
    }
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
