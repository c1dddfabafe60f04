import { fault } from "../common/faults.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { el } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import { G, localize } from "./globals.ts";
import type { HeaderControl, Options, RenderOptions } from "./options.ts";
import { withoutSavedBonus } from "./saved-bonus.ts";
import type { Actor, Data, Doc } from "./world.ts";

const LIMITED = 1;
const OWNER = 3;

export function typeLabel(documentName: string, type?: string): string {
  const labels = (G.CONFIG[documentName] as { typeLabels?: Record<string, string> }).typeLabels;
  const key = labels?.[type ?? ""];
  return localize(key && G.game.i18n.has(key) ? key : `DOCUMENT.${documentName}`);
}

async function submitSheet(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: { updateData?: Data } = {},
): Promise<void> {
  if (!this.isEditable) return;
  const data = this._prepareSubmitData(event, form, formData, updateData);
  const save = (): Promise<void> => this._processSubmitData(event, form, data, options);
  await (this.document.documentName === "Actor"
    ? withoutSavedBonus(this.document as Actor, form, save)
    : save());
}

/** Stands in for the file picker by asking for a path. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement)) fault("The editImage action works only on an <img> element.");
  const value = String(G.foundry.utils.getProperty(this.document._source, target.dataset.edit ?? "") ?? "");
  const content = el(
    "label",
    {},
    localize("FILES.Path"),
    el("input", { type: "text", name: "path", value }),
  ).outerHTML;
  const answer = (await DialogV2.input({ window: { title: "FILES.Title" }, content })) as {
    path: string;
  } | null;
  if (!answer) return;
  target.setAttribute("src", answer.path);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: LIMITED,
    editPermission: OWNER,
    canCreate: false,
    sheetConfig: true,
    actions: { editImage },
    form: { handler: submitSheet, submitOnChange: false, closeOnSubmit: false },
  };

  declare options: Options & { document: Doc; viewPermission: number; editPermission: number };

  get document(): Doc {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name, id } = this.document;
    return `${typeLabel(documentName, type)}: ${name || id}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(G.game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && G.game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(G.game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const uuid = (options.document as Doc | null)?.uuid;
    if (!options.document) fault(`${this.constructor.name} must be constructed with {document}.`);
    options.uniqueId = `${this.constructor.name}-${uuid?.replaceAll(".", "-") ?? options.uniqueId}`;
    return options;
  }

  override _getHeaderControls(): HeaderControl[] {
    const allowed = ({ ownership }: HeaderControl): boolean =>
      ownership === undefined || this.document.testUserPermission(G.game.user, ownership);
    return super._getHeaderControls().filter(allowed);
  }

  override _canRender(): void {
    if (this.isVisible) return;
    throw new Error(localize("SHEETS.DocumentSheetPrivate", { type: typeLabel(this.document.documentName) }));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return Object.assign(await super._prepareContext(options), {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: G.game.user,
      rootId: this.id,
    });
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are disabled too, even those that only show something. */
  _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of content.querySelectorAll(
      "input, select, textarea, button, fieldset, prose-mirror",
    )) {
      control.toggleAttribute("disabled", disabled);
    }
    for (const image of content.querySelectorAll("img[data-edit]"))
      image.classList.toggle("disabled", disabled);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return G.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    updateData?: Data,
  ): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) G.foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Data, options?: Data): Promise<void> {
    await this.document.update(data, options);
  }
}
