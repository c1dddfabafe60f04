import { fault } from "../common/faults.ts";
import { ApplicationV2 } from "./application.ts";
import { cleanHTML } from "./clean.ts";
import { el, icon, withHTML } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { localize } from "./globals.ts";
import type { Options, Position } from "./options.ts";
import type { Data } from "./world.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  position?: Position;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => void;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

type DialogOptions = Options & Pick<Config, "submit"> & { content: string; buttons: Record<string, Button> };

/** A string is cleaned. A bare <div> is trusted, but only its markup is used: its listeners are lost. */
function contentOf(content: Config["content"] = ""): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length)
    fault("A dialog's content must be a <div> with no attributes.");
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare options: DialogOptions;

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const { buttons = [], content } = options as Config;
    if (!buttons.length) fault("A DialogV2 needs at least one button.");
    for (const { action } of buttons) options.actions[action] = DialogV2._onClickButton;
    const byAction = Object.fromEntries(buttons.map((button) => [button.action, button]));
    return Object.assign(options, { content: contentOf(content), buttons: byAction });
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const all = Object.values(this.options.buttons);
    const preferred = all.find((button) => button.default) ?? all[0];
    const buttons = all.map((button) => {
      const { type = "submit", action, disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      return el(
        "button",
        attributes,
        button.icon && icon(button.icon),
        el("span", {}, localize(button.label)),
      );
    });
    const { content } = this.options;
    const form = el(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      content && withHTML(el("div", { class: "dialog-content standard-form" }), content),
      el("footer", { class: "form-footer" }, ...buttons),
    );
    form.addEventListener(
      "submit",
      (event) => void this._onSubmit(event.submitter as HTMLButtonElement, event),
    );
    return form;
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  static _onClickButton(this: DialogV2, event: Event, target: HTMLElement): void {
    void this._onSubmit(target as HTMLButtonElement, event);
  }

  /** The click is cancelled, so the browser never checks `required`, `min` or `max`. */
  async _onSubmit(target: HTMLButtonElement | null, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action ?? ""];
    const enabled = [...this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled")];
    for (const each of enabled) each.disabled = true;
    const result = (target && (await button?.callback?.(event, target, this))) ?? button?.action;
    await this.options.submit?.(result, this);
    for (const each of enabled) each.disabled = false;
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      void dialog.render({ force: true });
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const first = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes };
    const second = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...no,
    };
    return this.wait({
      ...config,
      position: { width: 400, ...config.position },
      buttons: [first, second, ...buttons],
    });
  }

  static prompt({ ok, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const first = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({
      ...config,
      position: { width: 400, ...config.position },
      buttons: [first, ...buttons],
    });
  }

  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
