import { DocumentSheetV2 } from "./document-sheet.ts";
import { el } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import { G, generation, localize } from "./globals.ts";
import type { Data } from "./world.ts";

const changesPath = (): string => (generation() < 14 ? "changes" : "system.changes");

const input = (label: string, name: string, value: unknown): HTMLElement =>
  el("label", {}, localize(label), el("input", { type: "text", name, value: String(value ?? "") }));

/** Stands in for Foundry's form: an effect's name and its changes, with a blank row for one more. A new change adds. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  get #changes(): Data[] {
    return G.foundry.utils.getProperty(this.document._source, changesPath()) as Data[];
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const rows = [...this.#changes, {}].map(({ key, value }: Data, index) =>
      el(
        "div",
        { class: "flexrow" },
        input("EFFECT.ChangeKey", `rows.${index}.key`, key),
        input("EFFECT.ChangeValue", `rows.${index}.value`, value),
      ),
    );
    const submit = el("button", { type: "submit" }, localize("EFFECT.Submit"));
    return [input("Name", "name", this.document.name), ...rows, submit];
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const { name, rows } = super._processFormData(event, form, formData);
    const changes = Object.values(rows as Record<string, Data>)
      .map((row, index) => ({ ...this.#changes[index], ...row }))
      .filter(({ key }) => key);
    return G.foundry.utils.expandObject({ name, [changesPath()]: changes });
  }
}
