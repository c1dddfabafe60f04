import { isPlain } from "./globals.ts";
import type { Data } from "./world.ts";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, ((selector?: string | null) => boolean) | undefined>;
  callbacks?: Record<string, ((event: DragEvent) => unknown) | undefined>;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlain(data) ? data : {};
  } catch {
    return {};
  }
}

export function setDragData(event: DragEvent, data: Data | undefined): void {
  if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  can(action: string, selector?: string | null): boolean {
    return this.#config.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: string): unknown {
    return this.#config.callbacks?.[action]?.(event);
  }

  /** Handlers are assigned, not added, so binding after every render does not pile them up. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#config;
    const canDrag = this.can("dragstart", dragSelector);
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event) => void this.callback(event, "dragend");
      element.ondragstart = (event) => {
        if (canDrag) this.callback(event, "dragstart");
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = this.can("drop", dropSelector);
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      const handle = (event: DragEvent): void => {
        event.preventDefault();
        this.callback(event, event.type);
      };
      zone.ondragover = zone.ondrop = zone.ondragenter = zone.ondragleave = canDrop ? handle : null;
    }
    return this;
  }
}
