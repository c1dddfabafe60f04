import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../practice/server/paths.ts";
import { LANGUAGES } from "../../src/rules/languages.ts";
import { models } from "../../tools/content/models.ts";
import { contentsOf, readJson } from "./support/scratch.ts";
import { translationFaults } from "./support/translations.ts";

/** The one tool that speaks the user's language. */
const COMMAND = "tools/spells-command.ts";

test("the three languages hold exactly the keys that the system uses", () => {
  const faults = translationFaults({
    languages: Object.fromEntries(LANGUAGES.map((lang) => [lang, readJson(ROOT, "lang", `${lang}.json`)])),
    sources: {
      ...contentsOf(join(ROOT, "src")),
      ...contentsOf(join(ROOT, "templates")),
      [COMMAND]: readFileSync(join(ROOT, COMMAND), "utf8"),
    },
    implied: Object.entries(models).flatMap(([name, types]) =>
      Object.keys(types).map((type) => `TYPES.${name}.${type}`),
    ),
  });
  expect(faults).toEqual([]);
});

describe("the check", () => {
  const tree = (): any => ({
    MAGIA: {
      Hello: "Hello, {name}",
      Dice: { one: "{n} die", few: "{n} dice", many: "{n} dice", other: "{n} dice" },
      Colour: { red: "Red", other: "Other" },
      Size: { big: "Big" },
      Tab: { main: "Main" },
    },
    TYPES: { Item: { gear: "Gear" } },
  });
  const sound = () => ({
    languages: { en: tree(), sk: tree() },
    sources: {
      "a.ts": 't("MAGIA.Hello"); plural("MAGIA.Dice", 2); t(`MAGIA.Colour.${x}`); t(`TYPES.Item.${type}`)',
      "b.hbs": '{{localize (concat "MAGIA.Size." size)}}',
      "c.ts": 'TABS = { labelPrefix: "MAGIA.Tab" }; words(`MAGIA.Dice.${form}`)',
    } as Record<string, string>,
    implied: ["TYPES.Item.gear"],
  });
  type Fixture = ReturnType<typeof sound>;
  const inBoth = (change: (tree: any) => unknown) => (project: Fixture) =>
    Object.values(project.languages).forEach(change);
  const inSlovak = (change: (tree: any) => unknown) => (project: Fixture) =>
    change(project.languages.sk.MAGIA);
  const source = (file: string, text: string) => (project: Fixture) => (project.sources[file] = text);

  test("passes a sound project", () => {
    expect(translationFaults(sound())).toEqual([]);
  });

  test.each<[string[], (project: Fixture) => unknown]>([
    [["sk: missing MAGIA.Hello"], inSlovak((sk) => delete sk.Hello)],
    [["sk: missing MAGIA.Size.big"], inSlovak((sk) => (sk.Size.big = " "))],
    [["en: missing MAGIA.Size.small"], inSlovak((sk) => (sk.Size.small = "Malý"))],
    [["sk: changed placeholder in MAGIA.Hello"], inSlovak((sk) => (sk.Hello = "Ahoj, {meno}"))],
    [["sk: changed placeholder in MAGIA.Dice.few"], inSlovak((sk) => (sk.Dice.few = "kocky"))],
    [
      ["en: incomplete plural MAGIA.Dice.few", "sk: incomplete plural MAGIA.Dice.few"],
      inBoth(({ MAGIA }) => delete MAGIA.Dice.few),
    ],
    [
      ["en: MAGIA.Size.big is also a group", "sk: MAGIA.Size.big is also a group"],
      inBoth(({ MAGIA }) => (MAGIA.Size["big.hint"] = "Very")),
    ],
    [["unused MAGIA.Spare"], inBoth(({ MAGIA }) => (MAGIA.Spare = "Spare"))],
    [["unused MAGIA.Cats"], inBoth(({ MAGIA }) => (MAGIA.Cats = MAGIA.Dice))],
    [["unused TYPES.Item.relic"], inBoth(({ TYPES }) => (TYPES.Item.relic = "Relic"))],
    [["unused MAGIA.Size.big"], source("b.hbs", '{{! localize "MAGIA.Size.big"}}')],
    [["unused MAGIA.Size.big"], source("b.hbs", '// t("MAGIA.Size.big")')],
    [["b.hbs: undefined MAGIA.${key}", "unused MAGIA.Size.big"], source("b.hbs", "t(`MAGIA.${key}`)")],
    [["d.ts: undefined MAGIA.Hell"], source("d.ts", 't("MAGIA.Hell")')],
    [["d.ts: undefined MAGIA.Size"], source("d.ts", 't("MAGIA.Size")')],
    [["d.ts: undefined MAGIA.Shape.${x}"], source("d.ts", "t(`MAGIA.Shape.${x}`)")],
    [["d.hbs: undefined MAGIA.Bye"], source("d.hbs", "{{localize 'MAGIA.Bye'}}")],
    [["d.ts: MAGIA.Hello is not a plural"], source("d.ts", 'plural("MAGIA.Hello", 2)')],
    [["d.hbs: MAGIA.Dice is a plural"], source("d.hbs", '{{localize "MAGIA.Dice"}}')],
    [["Foundry: undefined TYPES.Actor.npc"], (project) => project.implied.push("TYPES.Actor.npc")],
  ])("finds %j", (faults, spoil) => {
    const project = sound();
    spoil(project);
    expect(translationFaults(project)).toEqual(faults);
  });
});
