import { isCard } from "../../data/card.ts";
import { MODELS } from "../../data/models.ts";
import { selectedMode } from "../../foundry/modes.ts";
import { rollDice } from "../../play/world/dice.ts";
import { LANGUAGES } from "../../rules/languages.ts";
import { present, type Probe, read, same } from "../probe.ts";

const MARKUP = `<b>"{{x}}"</b>`;

export const translations: Probe = () => {
  // Any other language falls back to English.
  const fallback = !LANGUAGES.some((each) => each === game.i18n.lang);
  const types = Object.entries(MODELS).flatMap(([name, models]) =>
    Object.keys(models).map((type) => `TYPES.${name}.${type}`),
  );
  const missing = ["MAGIA.SelfCheck.title", ...types].filter((key) => !game.i18n.has(key, fallback));
  same("Keys with no translation", missing, []);
};

/** The browser lists spells from the index alone. */
export const packs: Probe = async () => {
  for (const { name } of game.system.packs) {
    const pack = present(`The compendium ${name}`, game.packs.get(`magia.${name}`));
    const isSpells = name.startsWith("spells-");
    const index = await pack.getIndex(isSpells ? ({ fields: ["system.key"] } as object) : {});
    const first = present(`An entry of ${name}`, index.contents[0]);
    if (isSpells) same(`The type of an indexed field of ${name}`, typeof read(first, "system.key"), "string");
    same(`The first document of ${name}`, (await pack.getDocument(first._id))?.name, first.name);
  }
};

/** Reading the wrong setting would make every private roll public. */
export const mode: Probe = () => {
  const key = game.settings.settings.has("core.messageMode" as "core.rollMode") ? "messageMode" : "rollMode";
  const stored: unknown = game.settings.get("core", key as "rollMode");
  const modes: Record<string, string> = {
    public: "public",
    ic: "public",
    gm: "gm",
    blind: "blind",
    self: "self",
  };
  same(`The roll mode ${String(stored)}`, selectedMode(), modes[String(stored).replace(/roll$/, "")]);
};

export const rolls: Probe = async (scratch) => {
  const { roll, faces } = await rollDice(3, 6, -2);
  same("The dice and total of 3d6 - 2", [faces.length, roll.total], [3, faces.reduce((a, b) => a + b, -2)]);
  const message = await ChatMessage.create({ ...scratch.quiet, content: scratch.name, rolls: [roll] });
  const kept = present("The message's roll", message?.rolls[0]);
  const keptFaces = kept.dice.flatMap(({ results }) => results.map(({ result }) => result));
  same("The total and faces on the message", [kept.total, keptFaces], [roll.total, faces]);
};

export const cards: Probe = async (scratch) => {
  const system = { kind: "prompt", title: MARKUP, outcome: { state: "settled" } };
  const message: unknown = await ChatMessage.create({
    ...scratch.quiet,
    type: "card",
    content: scratch.name,
    system,
  });
  const html = await present("A new card", isCard(message) ? message : null).renderHTML();
  same("The card's title", html.querySelector(".message-content .magia-card-title")?.textContent, MARKUP);
};

export const sheets: Probe = async (scratch) => {
  const items = Object.keys(MODELS.Item).map((type) => ({ name: scratch.name, type }));
  const documents: { type: string; sheet: unknown }[] = [...(await scratch.actor("d20Npc", {}, items)).items];
  same("The items created", documents.length, items.length);
  for (const type of Object.keys(MODELS.Actor) as (keyof typeof MODELS.Actor)[])
    documents.push(await scratch.actor(type));
  for (const { type, sheet } of documents) {
    const app = present(
      `The sheet of ${type}`,
      sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : null,
    );
    try {
      await app.render({ force: true });
      same(
        `The sheet of ${type} is Magia's and is open`,
        app.rendered && app.element.matches(".magia"),
        true,
      );
    } finally {
      await app.close({ animate: false });
    }
  }
};

/** An emptied number on a sheet has to be saved as null, which stands for "by formula". */
export const forms: Probe = () => {
  const form = document.createElement("form");
  form.innerHTML = `<input type="number" name="empty"><input type="number" name="typed" value="3"><input type="checkbox" name="off">`;
  const { empty, typed, off } = new foundry.applications.ux.FormDataExtended(form).object;
  same("An empty number, a typed one and a clear tick", [empty, typed, off], [null, 3, false]);
};
