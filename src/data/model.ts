import type { Schema } from "./fields.ts";

/** Each model declares the types of its prepared fields itself, since they differ from the stored ones. */
export class ActorModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {}
export class ItemModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {}
export class MessageModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {}
