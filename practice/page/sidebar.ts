import { ApplicationV2 } from "../apps/application.ts";
import { el, icon, type Attributes } from "../apps/dom.ts";
import type { Data } from "../apps/world.ts";
import { t } from "./labels.ts";
import { batched } from "./redraw.ts";

export const TABS = {
  chat: "fa-comments",
  combat: "fa-shield-halved",
  actors: "fa-user",
  items: "fa-suitcase",
  compendium: "fa-book-atlas",
  settings: "fa-gears",
};

export type TabName = keyof typeof TABS;

export const button = (action: string, text: string, attributes: Attributes = {}): HTMLElement =>
  el("button", { type: "button", "data-action": action, ...attributes }, text);

export const iconButton = (action: string, label: string, glyph: string): HTMLElement =>
  el(
    "button",
    { type: "button", class: "icon", "data-action": action, "aria-label": label, "data-tooltip": true },
    icon(`fa-solid ${glyph}`),
  );

/** Replaces an element's children, keeping the focus and the scroll position. */
export function replaceKeepingPlace(content: HTMLElement, children: HTMLElement[]): void {
  const action = content.querySelector(":focus")?.getAttribute("data-action");
  const top = content.querySelector(".scrollable")?.scrollTop;
  content.replaceChildren(...children);
  if (top) content.querySelector(".scrollable")?.scrollTo({ top });
  const [same, another] = action ? content.querySelectorAll<HTMLElement>(`[data-action="${action}"]`) : [];
  if (!another) same?.focus();
}

export class AbstractSidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  protected redraw = batched(() => this.render());

  override _insertElement(element: HTMLElement): void {
    Object.assign(element, { role: "tabpanel", ariaLabel: t(this.id as TabName) });
    Object.assign(element.dataset, { tab: this.id, group: "sidebar" });
    document.getElementById("sidebar-content")?.append(element);
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    replaceKeepingPlace(content, children);
  }

  get active(): boolean {
    return Boolean(document.getElementById(this.id)?.classList.contains("active"));
  }

  activate(): void {
    for (const node of document.querySelectorAll<HTMLElement>('#sidebar [data-group="sidebar"]')) {
      const active = node.classList.toggle("active", node.dataset.tab === this.id);
      if (node.role === "tab") node.ariaSelected = String(active);
      if (active) node.classList.remove("unread");
    }
  }
}

export function tabButton(tab: AbstractSidebarTab): HTMLElement {
  const name = tab.id as TabName;
  const data = { "data-tab": name, "data-group": "sidebar", "data-tooltip": true };
  const control = el(
    "button",
    { type: "button", role: "tab", "aria-label": t(name), ...data },
    icon(`fa-solid ${TABS[name]}`),
  );
  control.addEventListener("click", () => tab.activate());
  return control;
}
