import { type Context, DataField } from "./field.ts";
import { isId } from "./helpers.ts";
import type { Data } from "./objects.ts";
import { addressOf } from "./uuid.ts";

function checkChoice(choices: unknown, value: unknown): void {
  const all: unknown = typeof choices === "function" ? choices() : choices;
  if (!all) return;
  const valid = Array.isArray(all) ? all.includes(value) : Object.hasOwn(all, String(value));
  if (!valid) throw new Error(`${String(value)} is not a valid choice`);
}

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  override _cast(value: unknown): unknown {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? value)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? value)) throw new Error(`must be at most ${this.max}`);
    checkChoice(this.choices, value);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  override clean(value: unknown, context?: Context): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank ? undefined : text, context);
  }

  override _cast(value: unknown): unknown {
    return String(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value !== "") this._validateText(value);
  }

  protected _validateText(text: string): void {
    checkChoice(this.choices, text);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }
}

class OptionalString extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends OptionalString {
  protected override _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("must be a valid color string");
  }
}

const EXTENSIONS: Record<string, string> = {
  IMAGE: "apng|avif|bmp|gif|jpeg|jpg|png|svg|tiff|webp",
  VIDEO: "m4v|mp4|ogv|webm",
  AUDIO: "aac|flac|m4a|mid|mp3|ogg|opus|wav|webm",
};

export class FilePathField extends OptionalString {
  declare categories: string[];

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], base64: false };
  }

  constructor(options: Data = {}) {
    super(options);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one file category");
  }

  protected override _validateText(text: string): void {
    const extensions = this.categories.map((category) => EXTENSIONS[category]).join("|");
    if (!new RegExp(`\\.(${extensions})(\\?.*)?$`, "i").test(text)) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends OptionalString {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, readonly: true };
  }

  override _cast(value: unknown): unknown {
    return (value as { _id?: unknown })._id ?? String(value);
  }

  protected override _validateText(text: string): void {
    if (!isId(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

interface Host {
  game?: { collections?: Map<string, Map<unknown, unknown>> };
}

export class ForeignDocumentField extends DocumentIdField {
  declare idOnly: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  constructor(
    readonly model: { documentName: string },
    options: Data = {},
  ) {
    super(options);
  }

  /** A function, which the model turns into a getter. */
  override initialize(value: unknown, holder?: object): unknown {
    if (this.idOnly) return value;
    return () => {
      const folders = (holder as { compendium?: { folders: Map<unknown, unknown> } }).compendium?.folders;
      const world = (globalThis as Host).game?.collections?.get(this.model.documentName);
      return ((this.model.documentName === "Folder" && folders) || world)?.get(value) ?? null;
    };
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value);
  }
}

export class DocumentUUIDField extends OptionalString {
  declare type?: string;
  declare embedded?: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }

  protected override _validateText(text: string): void {
    const path = addressOf(text)?.path ?? [];
    if (!isId(path.at(-1))) throw new Error("must be a valid UUID");
    if (this.type && path.at(-2) !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== path.length > 2) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
  }
}
