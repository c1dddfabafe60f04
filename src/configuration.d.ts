import type { Lasting, Summoned } from "./data/lasting.ts";

/** The models are opaque here, and guards such as `isBeing` narrow them: naming them would be circular. */
declare class Opaque extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  foundry.abstract.Document.Any
> {}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface DataModelConfig {
    Actor: Record<`${"ysystem" | "d20"}${"Character" | "Npc"}`, typeof Opaque>;
    Item: Record<
      `${"ysystem" | "d20"}${"Spell" | "Weapon" | "Armour"}` | "ysystemDose" | "gear",
      typeof Opaque
    >;
    ChatMessage: { card: typeof Opaque };
  }

  interface FlagConfig {
    ActiveEffect: { magia: { lasting?: Lasting; condition?: string } };
    Actor: { magia: { summonable?: boolean; source?: string } };
    Item: { magia: { summoned?: Summoned; summonable?: boolean } };
    Token: { magia: { summoned?: Summoned } };
    Combatant: { magia: { after?: string } };
    User: { magia: { tab?: string } };
    Macro: { magia: { item?: string } };
    MeasuredTemplate: { magia: { area?: string } };
    Region: { magia: { area?: string } };
  }

  interface SettingConfig {
    "magia.ruleSets": string;
    "magia.strictDefence": boolean;
    "magia.fullCost": boolean;
    "magia.ysystemSecrets": boolean;
    "magia.d20Secrets": boolean;
    "magia.autoConcentration": boolean;
    "magia.formatVersion": number;
  }
}
