import type * as field from "./fields.ts";

type AnySchema = foundry.data.fields.DataSchema;

/** Data that belongs to no document. */
export class PlainModel extends foundry.abstract.DataModel<AnySchema> {
  static override defineSchema(): AnySchema {
    return {};
  }
}

export class ActorModel extends foundry.abstract.TypeDataModel<AnySchema, Actor.Implementation> {
  static override defineSchema(): AnySchema {
    return {};
  }
}

export class ItemModel extends foundry.abstract.TypeDataModel<AnySchema, Item.Implementation> {
  /** What to change when the `seconds` that ended at the world time `until` are taken back. */
  afterRewind?(until: number, seconds: number): object | null;
  static override defineSchema(): AnySchema {
    return {};
  }
}

export class MessageModel extends foundry.abstract.TypeDataModel<AnySchema, ChatMessage.Implementation> {
  static override defineSchema(): AnySchema {
    return {};
  }
}

type ModelClass = (abstract new (...args: never[]) => object) & { defineSchema(): AnySchema };

type Extended<Base extends ModelClass, More> = Pick<typeof ItemModel, "defineSchema"> & {
  new (source?: object): InstanceType<Base> & More;
  migrateData(source: Record<string, unknown>): Record<string, unknown>;
};

/** A base class that adds some fields to a model. Its type derives from the same schema, so the two cannot drift apart. */
export function withSchema<Base extends ModelClass, S extends field.Schema>(
  base: Base,
  define: () => S,
): Extended<Base, field.DataOf<S>> {
  class Model extends (base as unknown as typeof ItemModel) {
    static override defineSchema(): AnySchema {
      return { ...base.defineSchema(), ...(define() as field.Schema as AnySchema) };
    }
  }
  return Model as unknown as Extended<Base, field.DataOf<S>>;
}
