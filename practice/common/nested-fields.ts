import { bareKey } from "./changes.ts";
import { type Context, DataField } from "./field.ts";
import { asData, type Data, deepClone, isPlain, mapValues } from "./objects.ts";

export type Part = [DataField | undefined, unknown, string];

function toPlain(value: unknown): Data {
  const { toObject } = value as { toObject?: () => unknown };
  return asData(typeof toObject === "function" ? toObject.call(value) : value);
}

/** With `fallback`, an invalid part gives way to its initial value. */
function validateParts(parts: Part[], holder: object, context: Context): void {
  const problems: string[] = [];
  for (const [field, value, key] of parts) {
    const failure = field?.validate(value, context);
    if (!field || !failure) continue;
    const initial = context.fallback ? field.getInitialValue(context.source) : undefined;
    if (context.fallback && !field.validate(initial, context)) Reflect.set(holder, key, initial);
    else problems.push(`${key}: ${failure.message}`);
  }
  if (problems.length) throw new Error(problems.join("; "));
}

function changedParts(value: unknown, fieldFor: (key: string) => DataField | undefined): Part[] {
  return Object.entries(asData(value))
    .filter(([key]) => !key.startsWith("-="))
    .map(([key, part]) => [fieldFor(bareKey(key)), part, bareKey(key)]);
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _empty(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    return toPlain(value);
  }

  override _validateType(...[value]: [unknown, Context]): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  override initialize(...[value]: [unknown, object?]): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class SchemaField extends DataField {
  fields: Record<string, DataField>;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field, name));
  }

  *[Symbol.iterator](): Iterator<DataField> {
    yield* this.values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  protected override _empty(): unknown {
    return this._cleanType({}, {});
  }

  override _cast(value: unknown): unknown {
    return toPlain(value);
  }

  override _cleanType(value: unknown, context: Context): unknown {
    const data = value as Data;
    const inner = context.source ? context : { ...context, source: data };
    for (const key of Object.keys(data)) if (!this.has(bareKey(key))) delete data[key];
    for (const [name, field] of this.entries()) {
      if (!context.partial || name in data) data[name] = field.clean(data[name], inner);
    }
    return data;
  }

  override _validateType(value: unknown, context: Context): void {
    if (!isPlain(value)) throw new Error("must be an object");
    const parts = this.entries()
      .filter(([name]) => !context.partial || name in value)
      .map(([name, field]): Part => [field, value[name], name]);
    validateParts(parts, value, context.source ? context : { ...context, source: value });
  }

  override initialize(value: unknown, model?: object): unknown {
    if (!isPlain(value)) return value;
    const target = {};
    this.initializeInto(target, value, model);
    return target;
  }

  initializeInto(target: object, source: Data, model?: object): void {
    for (const [name, field] of this.entries()) {
      const value = field.initialize(source[name], model);
      if (typeof value === "function") {
        Object.defineProperty(target, name, { get: () => value(), set() {}, configurable: true });
      } else (target as Data)[name] = value;
    }
  }

  override toObject(value: unknown): unknown {
    return value && mapValues(this.fields, (field, name) => field.toObject((value as Data)[name]));
  }

  override parts(value: unknown): Part[] {
    return changedParts(value, (key) => this.get(key));
  }
}

export class TypedObjectField extends ObjectField {
  element: DataField;
  declare validateKey?: (key: string) => unknown;

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }

  override _cleanType(value: unknown, context: Context): unknown {
    const data = value as Data;
    for (const key of Object.keys(data)) {
      if (key.startsWith("-=")) continue;
      if (this.validateKey?.(bareKey(key)) === false) delete data[key];
      else data[key] = this.element.clean(data[key], context);
    }
    return data;
  }

  override _validateType(value: unknown, context: Context): void {
    super._validateType(value, context);
    validateParts(this.parts(value), value as Data, context);
  }

  override initialize(value: unknown, model?: object): unknown {
    return isPlain(value) ? mapValues(value, (part) => this.element.initialize(part, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (part) => this.element.toObject(part)) : value;
  }

  override parts(value: unknown): Part[] {
    return changedParts(value, () => this.element);
  }
}

export class ArrayField extends DataField {
  element: DataField;
  declare min: number;
  declare max: number;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }

  protected override _empty(): unknown {
    return [];
  }

  /** A form's `list.0.name` arrives as an object with numbers for keys. */
  override _cast(value: unknown): unknown {
    if (value instanceof Set) return [...value];
    if (!isPlain(value)) return Array.isArray(value) ? value : [value];
    const list: unknown[] = [];
    for (const [key, part] of Object.entries(value)) if (/^\d{1,6}$/.test(key)) list[Number(key)] = part;
    return list;
  }

  override _cleanType(value: unknown, context: Context): unknown {
    return Array.from(value as unknown[], (part) => this.element.clean(part, { ...context, partial: false }));
  }

  override _validateType(value: unknown, context: Context): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    validateParts(this.parts(value), value, { ...context, partial: false });
  }

  override initialize(value: unknown, model?: object): unknown {
    return Array.isArray(value) ? value.map((part) => this.element.initialize(part, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value && Array.from(value as Iterable<unknown>, (part) => this.element.toObject(part));
  }

  override parts(value: unknown): Part[] {
    if (typeof value !== "object" || !value) return [];
    return Object.entries(value).map(([key, part]) => [this.element, part, key]);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: object): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
