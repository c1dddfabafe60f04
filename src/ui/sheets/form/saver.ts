import { notify, t } from "../../../foundry/i18n.ts";

/** Saves a sheet's changes one at a time, and knows which controls hold something that is not saved yet. */
export class Saver {
  #queue: Promise<void> = Promise.resolve();
  #waiting: Element[] = [];
  #typing: EventTarget | null = null;
  readonly #redraw: () => Promise<unknown>;

  constructor(redraw: () => Promise<unknown>) {
    this.#redraw = redraw;
  }

  /** Resolves once all that was typed so far is stored and shown. */
  get settled(): Promise<void> {
    return this.#queue;
  }

  listen(form: HTMLElement): void {
    form.addEventListener("input", ({ target }) => (this.#typing = target));
    for (const type of ["change", "focusout"]) form.addEventListener(type, () => (this.#typing = null));
  }

  isHeld(control: Element): boolean {
    return control === this.#typing || this.#waiting.includes(control);
  }

  /** `step` reads the document only when its turn comes, so it builds on the saves before it. */
  save(control: Element, step: () => Promise<unknown>): Promise<void> {
    this.#waiting.push(control);
    const run = async (): Promise<void> => {
      try {
        await step();
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        notify("error", t("MAGIA.Sheet.Input.notSaved", { reason }));
      }
      this.#waiting.shift();
      // A refused or corrected value may cause no update, and its control must still show what is stored.
      await this.#redraw();
    };
    return (this.#queue = this.#queue.then(run, run));
  }
}
