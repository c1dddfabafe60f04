export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. Strings become text, never markup; false and nullish values are left out. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes?: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[K];
export function el(tag: string, attributes?: Attributes, ...children: Child[]): HTMLElement;
export function el(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export function withHTML<E extends Element>(element: E, html: string): E {
  element.innerHTML = html;
  return element;
}

export const icon = (classes: string): HTMLElement => el("i", { class: classes, "aria-hidden": "true" });

export const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(" ");

/** Reports how far the pointer has moved since `start`, until it is released. */
export function follow(start: PointerEvent, move: (dx: number, dy: number) => void, end?: () => void): void {
  const stop = new AbortController();
  const { signal } = stop;
  const finish = (): void => {
    stop.abort();
    end?.();
  };
  addEventListener("pointermove", (e) => move(e.clientX - start.clientX, e.clientY - start.clientY), {
    signal,
  });
  addEventListener("pointerup", finish, { signal });
  addEventListener("pointercancel", finish, { signal });
}
