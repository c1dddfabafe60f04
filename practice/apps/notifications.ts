import Handlebars from "handlebars";
import { cleanHTML } from "./clean.ts";
import { el } from "./dom.ts";
import { localize, messageOf } from "./globals.ts";
import type { Data } from "./world.ts";

const LIFETIME_MS = 5000;

interface TextOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
}

type NotifyOptions = TextOptions & { permanent?: boolean; progress?: boolean };
type Update = TextOptions & { message?: string; pct?: number };

interface Notification {
  id: number;
  type: string;
  message: string;
  pct: number;
  element: HTMLElement;
  remove(): void;
  update(update: Update): void;
}

/** A message is HTML: it is cleaned but not escaped, so names belong in `format`. */
function toHTML(message: string, { format, escape = true, clean = true, ...options }: TextOptions): string {
  if (format && escape) {
    const values = Object.entries(format).map(([key, value]) => [
      key,
      Handlebars.escapeExpression(String(value)),
    ]);
    return localize(message, Object.fromEntries(values));
  }
  const html = format || options.localize ? localize(message, format) : message;
  return clean ? cleanHTML(html) : html;
}

class Notifications {
  #shown = new Map<number, Notification>();
  #lastId = 0;

  notify(message: string | Error, type = "info", options: NotifyOptions = {}): Notification {
    const id = ++this.#lastId;
    const element = el("li", { class: `notification ${type}`, "data-id": id, "data-type": type }, el("p"));
    const remove = (): void => this.remove(id);
    const notification = {
      id,
      type,
      message: "",
      pct: 0,
      element,
      remove,
      update: (u: Update) => this.update(id, u),
    };
    this.#shown.set(id, notification);
    this.update(id, { ...options, message: messageOf(message) });
    element.classList.toggle("progress", !!options.progress);
    element.addEventListener("click", remove);
    document.getElementById("notifications")?.prepend(element);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
    return notification;
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  #find(which: Notification | number): Notification | undefined {
    return this.#shown.get(typeof which === "number" ? which : which.id);
  }

  update(which: Notification | number, { message, pct, ...options }: Update): void {
    const notification = this.#find(which);
    const text = notification?.element.firstElementChild;
    if (!notification || !text) return;
    if (message !== undefined) text.innerHTML = notification.message = toHTML(message, options);
    if (pct === undefined) return;
    notification.pct = pct;
    notification.element.style.setProperty("--pct", `${pct * 100}%`);
    if (pct >= 1) setTimeout(notification.remove, 500);
  }

  has(which: Notification | number): boolean {
    return this.#find(which) !== undefined;
  }

  remove(which: Notification | number): void {
    const notification = this.#find(which);
    notification?.element.remove();
    this.#shown.delete(notification?.id ?? 0);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}

export const notifications = new Notifications();
