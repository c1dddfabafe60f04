import { type Context, DataField } from "../common/field.ts";
import type { DataModel } from "../common/model.ts";
import { ObjectField, type Part, SchemaField } from "../common/nested-fields.ts";
import { asData, asList, type Data, deepClone, isPlain, mapValues } from "../common/objects.ts";
import * as scalar from "../common/scalar-fields.ts";
import type { Document } from "./document.ts";
import { configOf, game } from "./state.ts";

type Fields = Record<string, DataField>;

/** A document's `system`: an instance of its subtype's model, or a plain object if that has none. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  #model(source: Data | undefined): typeof DataModel | undefined {
    return configOf(this.documentName)?.dataModels[String(source?.type ?? "base")];
  }

  override clean(value: unknown, context: Context = {}): unknown {
    const data = asData(super.clean(value, context));
    return this.#model(context.source)?.cleanData(data, { partial: context.partial }) ?? data;
  }

  override _validateType(value: unknown, context: Context): void {
    super._validateType(value, context);
    const model = this.#model(context.source);
    const failure = model?.schema.validate(value, { ...context, source: asData(value) });
    if (failure) throw failure.asError();
    model?.validateJoint(asData(value));
  }

  override initialize(value: unknown, holder?: object): unknown {
    const parent = holder as Document;
    const Model = this.#model(parent._source);
    return Model ? new Model(asData(value), { parent, settled: true }) : deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? deepClone(value) : (value as DataModel).toObject(false);
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) this.#model(source)?.migrateDataSafe(value);
  }

  override parts(): Part[] {
    return [];
  }
}

/** Each embedded document cleans and validates itself, so this only keeps the list. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  override _cast(value: unknown): unknown {
    if (Array.isArray(value) && value.every(isPlain)) return value;
    return [...(value as Iterable<Data | DataModel>)].map((entry) =>
      isPlain(entry) ? entry : (entry as DataModel).toObject(),
    );
  }

  override initialize(value: unknown, holder?: object): unknown {
    return (holder as Document)._embedded(this.documentName).initialize(asList(value));
  }

  override toObject(value: unknown): unknown {
    return [...(value as Iterable<DataModel>)].map((document) => document.toObject(false));
  }
}

export const text = (options: Data = {}): DataField => new scalar.StringField({ required: true, ...options });
export const optionalText = (): DataField => text({ nullable: true, blank: false, initial: null });
export const html = (): DataField => new scalar.HTMLField();
export const flag = (initial = false): DataField => new scalar.BooleanField({ initial });
export const object = (initial: Data = {}): DataField => new ObjectField({ initial });
export const color = (initial: string | null = null): DataField => new scalar.ColorField({ initial });
export const sort = (): DataField => new scalar.IntegerSortField();
export const name = (): DataField => text({ blank: false, label: "Name" });

export const number = (initial: number | null, options: Data = {}): DataField =>
  new scalar.NumberField({ required: true, nullable: initial === null, initial, ...options });

export const whole = (initial: number | null, options: Data = {}): DataField =>
  number(initial, { integer: true, ...options });

export const image = (initial: string | null = null): DataField =>
  new scalar.FilePathField({ categories: ["IMAGE"], initial });

export const foreign = (documentName: string, options: Data = {}): DataField =>
  new scalar.ForeignDocumentField({ documentName }, options);

export const idOf = (documentName: string): DataField => foreign(documentName, { idOnly: true });
export const author = (): DataField => foreign("User", { initial: () => game.userId });

export function ownership(): DataField {
  const validate = (value: Data): boolean =>
    Object.entries(value).every(
      ([key, level]) => /^(default|[a-zA-Z0-9]{16})$/.test(key) && [-1, 0, 1, 2, 3].includes(level as number),
    );
  return new ObjectField({
    initial: { default: 0 },
    validate,
    validationError: "is not a map of users to levels",
  });
}

export const embedded = (names: Record<string, string>): Fields =>
  mapValues(names, (documentName) => new EmbeddedCollectionField(documentName));

/** Actors and items have no default subtype. */
export function subtyped(documentName: string, initial?: string): Fields {
  return {
    type: text({ blank: false, initial, choices: () => game.documentTypes[documentName] }),
    system: new TypeDataField(documentName),
  };
}

export const filed = (): Fields => ({
  name: name(),
  folder: foreign("Folder"),
  sort: sort(),
  ownership: ownership(),
});

export function documentFields(own: Fields): Fields {
  const stats = new SchemaField({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: idOf("User"),
    compendiumSource: new scalar.DocumentUUIDField(),
    duplicateSource: new scalar.DocumentUUIDField(),
  });
  return { _id: new scalar.DocumentIdField(), ...own, flags: object(), _stats: stats };
}

export function artwork(documentName: string): DataField {
  const initial = (data: Data): unknown => {
    const Class = configOf(documentName)?.documentClass as unknown as { getDefaultArtwork(data: Data): Data };
    return Class.getDefaultArtwork(data).img;
  };
  return new scalar.FilePathField({ categories: ["IMAGE"], initial });
}
