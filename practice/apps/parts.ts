import { fault } from "../common/faults.ts";
import type { ApplicationV2 } from "./application.ts";
import { el, withHTML } from "./dom.ts";
import { mergeOptions, type FormConfig, type RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";
import type { Data } from "./world.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

const within = (root: Element, selector: string): Element | null =>
  selector ? root.querySelector(selector) : root;

/** Focus survives a render only on an element that has an id or a name. */
function focusSelector(root: Element): string | undefined {
  const focused = root.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused && name ? `${focused.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

/* eslint-disable @typescript-eslint/no-unused-vars -- the steps name their parameters for subclasses */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #config: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#config = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#config);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return mergeOptions({}, (this.constructor as typeof HandlebarsApplication).PARTS) as Record<
        string,
        Part
      >;
    }

    #part(id: string): Part {
      return this.#config[id] ?? fault(`${this.constructor.name} has no template part "${id}".`);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const result: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const box = withHTML(el("div"), html);
        if (!part.root && box.children.length !== 1) {
          fault(`Template part "${id}" must render a single HTML element, not ${box.children.length}.`);
        }
        const element = part.root ? box : (box.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        result[id] = element;
      }
      return result;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = (this.#part(id).scrollable ?? []).flatMap((selector) => {
        const [from, to] = [within(prior, selector), within(fresh, selector)];
        return from && to ? [[to, from.scrollTop, from.scrollLeft] as [Element, number, number]] : [];
      });
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
