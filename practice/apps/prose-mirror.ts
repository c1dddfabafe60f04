import { cleanHTML } from "./clean.ts";
import { el, icon, withHTML } from "./dom.ts";
import { localize } from "./globals.ts";

const button = (kind: string, glyph: string, label: string): HTMLElement =>
  el(
    "button",
    { type: "button", class: `icon ${kind}`, "aria-label": localize(label) },
    icon(`fa-solid ${glyph}`),
  );

/** <prose-mirror>: `value` is the raw HTML, and its children are the enriched HTML shown while it is closed. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.#value = html;
    if (this.#editor) this.#editor.innerHTML = cleanHTML(html);
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#value === undefined) this.#enriched = this.innerHTML;
    this.#value ??= this.getAttribute("value") ?? "";
    this.classList.add("editor", "prosemirror");
    this.#show(!this.hasAttribute("toggled") && !this.disabled);
  }

  formDisabledCallback(disabled: boolean): void {
    if (disabled && this.#editor) this.#show(false);
  }

  #show(open: boolean): void {
    const raw = cleanHTML(this.#value ?? "");
    const content = withHTML(
      el("div", { class: "editor-content" }),
      open || !this.hasAttribute("toggled") ? raw : this.#enriched,
    );
    // The toggle stays while the editor is open, disabled, and only Foundry's CSS hides it.
    const toggle = button("toggle", "fa-pen-to-square", "EDITOR.Edit");
    toggle.toggleAttribute("disabled", open);
    toggle.addEventListener("click", () => this.#open());
    const save = button("save", "fa-floppy-disk", "EDITOR.Save");
    save.dataset.action = "save";
    save.addEventListener("click", () => this.#save());
    if (open) {
      Object.assign(content, {
        contentEditable: "true",
        role: "textbox",
        ariaLabel: localize("EDITOR.Text"),
      });
    }
    this.#editor = open ? content : undefined;
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.replaceChildren(content, ...(open ? [save] : []), ...(this.hasAttribute("toggled") ? [toggle] : []));
  }

  #open(): void {
    this.#show(true);
    this.#editor?.focus();
  }

  #save(): void {
    const html = this.value;
    if (this.hasAttribute("toggled")) this.#show(false);
    this.value = html;
  }
}
