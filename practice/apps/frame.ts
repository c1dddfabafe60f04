import type { ApplicationV2 } from "./application.ts";
import { classes, closest, el, follow, icon } from "./dom.ts";
import { localize } from "./globals.ts";
import type { HeaderControl, Position } from "./options.ts";

export interface Frame {
  header?: HTMLElement;
  icon?: HTMLElement;
  title?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

function headerButton(action: string, glyph: string, key: string): HTMLElement {
  const label = localize(key);
  const kind = `header-control icon fa-solid ${glyph}`;
  return el("button", {
    type: "button",
    class: kind,
    "data-action": action,
    "data-tooltip": true,
    "aria-label": label,
  });
}

/** Fills an application's root element with a window's header, content and resize handle. */
export function buildFrame(app: ApplicationV2, root: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const frame: Frame = {
    icon: icon("window-icon hidden"),
    title: el("h1", { class: "window-title" }),
    controls: headerButton("toggleControls", "fa-ellipsis-vertical", "APPLICATION.TOOLS.ToggleControls"),
    close: headerButton("close", "fa-xmark", "APPLICATION.TOOLS.Close"),
    controlsDropdown: el("menu", { class: "controls-dropdown" }),
    content: el(contentTag, { class: classes("window-content", ...contentClasses) }),
    resize: resizable ? el("div", { class: "window-resize-handle" }) : undefined,
  };
  frame.header = el(
    "header",
    { class: "window-header" },
    frame.icon,
    frame.title,
    frame.controls,
    frame.close,
  );
  for (const part of [frame.header, frame.controlsDropdown, frame.content, frame.resize])
    if (part) root.append(part);
  return frame;
}

export function headerControl({ action, label, icon: glyph = "" }: HeaderControl): HTMLElement {
  const button = el("button", { type: "button", class: "control" }, icon(glyph), localize(label));
  return el("li", { class: "header-control", "data-action": action }, button);
}

export function makeMovable(app: ApplicationV2, { header, resize }: Frame): void {
  header?.addEventListener("pointerdown", (event) => {
    if (closest(event, ".header-control") || event.button) return;
    const { left = 0, top = 0 } = app.position;
    follow(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header?.addEventListener("dblclick", (event) => {
    if (!closest(event, ".header-control")) void (app.minimized ? app.maximize() : app.minimize());
  });
  resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { offsetWidth, offsetHeight } = app.element;
    follow(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
}

const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));

/** Sizes the element, and finds a place for it in the viewport: the centre, unless it has one. */
export function fit(element: HTMLElement, position: Position): Position {
  const pixels = (size: Position["width"]): string =>
    typeof size === "number" ? `${Math.max(size, 0)}px` : "";
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const { offsetWidth: width, offsetHeight: height } = element;
  return {
    ...position,
    left: clamp(position.left ?? (innerWidth - width) / 2, innerWidth - width),
    top: clamp(position.top ?? (innerHeight - height) / 2, innerHeight - height),
  };
}
