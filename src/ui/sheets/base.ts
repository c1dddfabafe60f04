import { ruleSetOfType } from "../../data/models.ts";
import { t } from "../../foundry/i18n.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { besideSidebar, type Parts, templatePath, type WindowShape } from "../window.ts";
import { Controls } from "./form/controls.ts";
import {
  type Edit,
  type Editable,
  readControl,
  readTypedFormula,
  stored,
  storedList,
  write,
} from "./form/edits.ts";
import { listenForKeys } from "./form/keys.ts";
import { morph } from "./form/morph.ts";
import { Saver } from "./form/saver.ts";
import { hideTip, keepingTip, listenForTips, tipAttributes } from "./form/tooltips.ts";

type Subject = Editable & { type: string; limited: boolean };

/** The mixin's own type is too deep for the compiler, so what Magia uses of Foundry's sheets is declared. */
declare class CoreSheet<D extends Subject> extends WindowShape {
  static override DEFAULT_OPTIONS: object;
  get document(): D;
  get isEditable(): boolean;
  protected _toggleDisabled(disabled: boolean): void;
  protected _canDragDrop(selector: string): boolean;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation | null>;
}

export declare class Sheet<D extends Subject = Subject> extends CoreSheet<D> {
  readonly saver: Saver;
  /** What the template shows to those who may see more than the name. */
  view(controls: Controls): Promise<object>;
  /** What to store for one edited field: itself, more besides, or nothing. */
  amend(edit: Edit): Edit[];
  /** The document that a control edits. */
  subjectOf(control: HTMLElement): Editable | undefined;
}

const PARTIALS = ["control", "field", "figure", "portrait", "rich-text", "remove", "limited"];

/** A sheet is one part, drawn by `template` and the partials named. */
export function sheetParts(template: string, ...partials: string[]): Parts {
  const names = [...PARTIALS.map((name) => `parts/${name}`), ...partials];
  const templates = names.map((name) => templatePath(`sheets/${name}`));
  return { sheet: { template: templatePath(`sheets/${template}`), templates } };
}

/** Makes actions that only an editor can use. */
export function editorActions<S extends { isEditable: boolean }>(
  handlers: Record<string, (sheet: S, target: HTMLElement, event: PointerEvent) => unknown>,
): object {
  const guarded = Object.entries(handlers).map(([name, handler]) => [
    name,
    function (this: S, event: PointerEvent, target: HTMLElement): unknown {
      return this.isEditable ? handler(this, target, event) : undefined;
    },
  ]);
  return Object.fromEntries(guarded) as object;
}

function saveControl(sheet: Sheet, control: HTMLInputElement): Promise<void> {
  const typed = readControl(control);
  const {
    name: path,
    dataset: { member, formula },
  } = control;
  const subject = sheet.subjectOf(control);
  return sheet.saver.save(control, async () => {
    const ruleSet = RULE_SET_IDS.find((id) => id === formula);
    const value = ruleSet && typeof typed === "string" ? await readTypedFormula(typed, ruleSet) : typed;
    if (value === undefined || !subject) return;
    if (!member) return write(subject, ...sheet.amend({ path, value }));
    const others = storedList(subject, path).filter((each) => each !== member);
    return write(subject, { path, value: value ? [...others, member] : others });
  });
}

/** An open editor is about to leave the page, from where its change would not reach the form. */
export function saveEditors(sheet: Sheet): void {
  if (!sheet.isEditable) return;
  for (const editor of sheet.element.querySelectorAll<HTMLInputElement>("prose-mirror.active")) {
    editor.addEventListener("change", () => void (editor.isConnected || saveControl(sheet, editor)));
    void saveControl(sheet, editor);
  }
}

/** Only the field that changed is saved. A submit that no field caused comes from the file picker. */
async function submit(this: Sheet, event: Event, form: HTMLFormElement): Promise<void> {
  if (!this.isEditable) return;
  const control = event.target as HTMLInputElement;
  if (event.type === "change") return control.name ? saveControl(this, control) : undefined;
  const value = form.querySelector("img[data-edit]")?.getAttribute("src");
  if (!value || value === stored(this.document, "img")) return;
  await this.saver.save(form, () => write(this.document, { path: "img", value }));
}

const ACTIONS = editorActions<Sheet>({
  // Foundry's own action needs a click on the image itself, which a keyboard cannot reach.
  pickImage: (_sheet, button) => button.querySelector("img")?.click(),
  preset: (sheet, button) => {
    const { path = "", value } = button.dataset;
    const subject = sheet.subjectOf(button) ?? sheet.document;
    return sheet.saver.save(button, () => write(subject, { path, value: Number(value) }));
  },
  removeRow: (sheet, button) => {
    const { saver, element } = sheet;
    const document = sheet.subjectOf(button) ?? sheet.document;
    // Until a removal is drawn, the buttons still point at the rows' old places.
    if ([...element.querySelectorAll("[data-action=removeRow]")].some((each) => saver.isHeld(each))) return;
    const { path = "", index } = button.dataset;
    const rest = (): unknown[] => storedList(document, path).filter((_, at) => at !== Number(index));
    return saver.save(button, () => write(document, { path, value: rest() }));
  },
});

/** What Magia's actor and item sheets share. `core` is ActorSheetV2 or ItemSheetV2. */
export function magiaSheet<D extends Subject>(core: object): typeof Sheet<D> {
  Handlebars.registerHelper("magiaTip", tipAttributes);
  const mixin = foundry.applications.api.HandlebarsApplicationMixin as (base: object) => object;

  return class MagiaSheet extends (mixin(core) as typeof CoreSheet<D>) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["magia", "magia-sheet", "magia-timed"],
      window: { resizable: true },
      form: { handler: submit, submitOnChange: true },
      actions: ACTIONS,
    };

    readonly saver = new Saver(() => this.render());

    view(): Promise<object> {
      return Promise.resolve({});
    }

    amend(edit: Edit): Edit[] {
      return [edit];
    }

    subjectOf(): Editable | undefined {
      return this.document;
    }

    protected override async _prepareContext(
      ...[options]: Parameters<WindowShape["_prepareContext"]>
    ): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
      const context = await super._prepareContext(options);
      const controls = new Controls(this.document);
      const name = controls.text("name", t("MAGIA.Sheet.name"), { kind: "title", empty: "refuse" });
      const { limited } = this.document;
      const shared = { name, limited, img: stored(this.document, "img") };
      return Object.assign(context, shared, limited ? {} : await (this as Sheet<D>).view(controls));
    }

    protected override _configureRenderOptions(
      ...[options]: Parameters<WindowShape["_configureRenderOptions"]>
    ): void {
      super._configureRenderOptions(options);
      if (!options.isFirstRender) return;
      const position = { ...options.position, ...(this.document.limited && { width: 360, height: 440 }) };
      // Centred, unless that would cover the chat, where the sheet's cards appear.
      const width = Number(position.width ?? this.options.position.width);
      options.position = {
        left: Math.min((window.innerWidth - width) / 2, besideSidebar(width)),
        ...position,
      };
    }

    /** The keyboard follows a sheet that was opened with it. */
    protected override async _onFirstRender(
      ...args: Parameters<WindowShape["_onFirstRender"]>
    ): Promise<void> {
      await super._onFirstRender(...args);
      if (!document.activeElement?.matches("button:focus-visible, a:focus-visible")) return;
      const tab = this.element.querySelector<HTMLElement>("[role=tab][aria-selected=true]");
      (tab ?? this.element.querySelector<HTMLElement>("[data-title]"))?.focus();
    }

    protected override async _preClose(...[options]: Parameters<WindowShape["_preClose"]>): Promise<void> {
      await super._preClose(options);
      hideTip(this.element);
      saveEditors(this);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const ruleSet = ruleSetOfType(this.document.type);
      if (ruleSet) this.element.classList.add(`magia-${ruleSet}`);
      this.saver.listen(this.element);
      listenForTips(this.element);
      listenForKeys(this.element);
    }

    protected override _replaceHTML(
      ...[result, content, options]: Parameters<WindowShape["_replaceHTML"]>
    ): void {
      const live = content.querySelector("[data-application-part=sheet]");
      const { sheet: fresh } = result as Record<string, HTMLElement>;
      if (!live || !fresh) return super._replaceHTML(result, content, options);
      const hadFocus = live.matches(":focus-within");
      keepingTip(content, () => morph(live, fresh, (control) => this.saver.isHeld(control)));
      if (hadFocus && !live.matches(":focus-within")) {
        live.querySelector<HTMLElement>(".magia-page")?.focus({ preventScroll: true });
      }
    }

    /** Tabs and descriptions stay open to those who can only look. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const button of this.element.querySelectorAll("[data-looks]")) button.removeAttribute("disabled");
    }
  };
}
