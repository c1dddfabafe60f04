import { type Data, deepClone } from "./objects.ts";

export interface Context {
  /** The data of the model or document that holds the field. */
  source?: Data;
  partial?: boolean;
  fallback?: boolean;
}

export class DataModelValidationError extends Error {}

export class DataModelValidationFailure {
  constructor(readonly message: string) {}

  toString(): string {
    return this.message;
  }

  asError(): Error {
    return new DataModelValidationError(this.message);
  }
}

const defaultsOf = new WeakMap<object, Data>();

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare readonly: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare options: Data;
  name: string | undefined;
  parent: DataField | undefined;

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  constructor(options: Data = {}) {
    this.options = options;
    const defaults = defaultsOf.get(new.target) ?? new.target._defaults;
    defaultsOf.set(new.target, defaults);
    for (const key in defaults) (this as Data)[key] = key in options ? options[key] : defaults[key];
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  protected adopt(field: unknown, name: string): DataField {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another parent`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  protected _empty(): unknown {
    return undefined;
  }

  clean(value: unknown, context: Context = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(context.source);
    return this._cleanType(this._cast(value), context);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(...[value]: [value: unknown, context: Context]): unknown {
    return value;
  }

  validate(value: unknown, context: Context = {}): DataModelValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      this._validateType(value, context);
      const { validate } = this.options;
      if (typeof validate === "function" && validate.call(this, value, context) === false) {
        throw new Error(this.validationError);
      }
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure((error as Error).message);
    }
  }

  _validateType(...args: [value: unknown, context: Context]): void;
  _validateType(): void {}

  initialize(...[value]: [value: unknown, model?: object]): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  /** The fields directly inside this one, each with its part of `value` and that part's key. */
  parts(...args: [value: unknown, source?: Data]): [DataField | undefined, unknown, string][];
  parts(): [DataField | undefined, unknown, string][] {
    return [];
  }

  migrateSource(source: Data, value: unknown): void {
    for (const [field, part] of this.parts(value, source)) field?.migrateSource(source, part);
  }
}
