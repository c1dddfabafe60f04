/* global foundry, Hooks, CONFIG, Actor, Item, game */
// The least that a system needs to exercise the practice table's windows and page.
const { api, apps, sheets, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
const path = (name) => `systems/toy/templates/${name}.hbs`;
const count = (initial) => new NumberField({ required: true, nullable: false, integer: true, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      might: count(3),
      health: new SchemaField({ value: count(10), max: count(10) }),
      notes: new HTMLField(),
    };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["toy"],
    position: { width: 420, height: 480 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };
  static TABS = { primary: { tabs: [{ id: "main" }, { id: "gear" }], initial: "main", labelPrefix: "TOY" } };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: path("main") },
    gear: { template: path("gear"), scrollable: [".gear-list"] },
  };

  async _prepareContext(options) {
    const { system, _source, isOwner } = this.actor;
    return {
      ...(await super._prepareContext(options)),
      might: (game.settings.get("toy", "bindPrepared") ? system : _source.system).might,
      notes: await ux.TextEditor.implementation.enrichHTML(system.notes, { secrets: isOwner }),
    };
  }
}

class ToolSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static PARTS = { body: { template: path("partial") } };
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { hero: Hero, beast: class Beast extends Hero {} });
  apps.DocumentSheetConfig.registerSheet(Actor, "toy", HeroSheet, { makeDefault: true });
  apps.DocumentSheetConfig.registerSheet(Item, "toy", ToolSheet, { makeDefault: true });
  game.settings.register("toy", "bindPrepared", {
    name: "Bind prepared",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
});
