import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { plan } from "./support.ts";

const cell = (ruleSet: string, title: string, text: string, answers = {}) =>
  plan(
    Papa.unparse([
      ["Name", "Rule set", title],
      ["Bolt", ruleSet, text],
    ]),
    { answers },
  );
const span = (value: number, unit: string) => ({ duration: { value, unit } });
const words = (text: string) => ({ duration: { unit: "manual", text } });

test.each<[string, string, string, object]>([
  ["ysystem", "ATRIBUTO", "percepcion", { attribute: "per" }],
  ["ysystem", "Atribút", "Sila", { attribute: "fue" }],
  ["d20", "Atributo", "Fuerza", { attribute: "str" }],
  ["d20", "Attr.", "MÚD", { attribute: "wis" }],
  ["ysystem", "Dif.", "Dif. 16", { difficulty: 16 }],
  ["ysystem", "Dificultad", "doce", { difficulty: 12 }],
  ["ysystem", "Dificultad", "12,0", { difficulty: 12 }],
  ["ysystem", "Dificultad", "12 (media)", { difficulty: 12 }],
  ["ysystem", "Coste", "3 de Poder", { baseCost: 3, extraCost: 0 }],
  ["ysystem", "Coste", "0", { baseCost: 0 }],
  ["ysystem", "Coste extra", "+3", { baseCost: null, extraCost: 3 }],
  ["ysystem", "Contra", "—", { against: null }],
  ["ysystem", "Contra", "ninguna", { against: null }],
  ["ysystem", "Daño", "1D", { damage: "1d6" }],
  ["ysystem", "Daño", "2D\u00a0+\u00a0FUE", { damage: "2d6+@fue" }],
  ["ysystem", "Daño", "6 puntos de daño", { damage: "6" }],
  ["d20", "Zranenie", "2k6 − 1", { damage: "2d6-1" }],
  ["d20", "Liečenie", "k8 + múdrosť", { healing: "1d8+@wis" }],
  ["ysystem", "Duración", "un turno", span(1, "rounds")],
  ["ysystem", "Duración", "3 turno(s)", span(3, "rounds")],
  ["ysystem", "Duración", "media hora", span(0.5, "hours")],
  ["ysystem", "Duración", "hora y media", span(90, "minutes")],
  ["ysystem", "Duración", "un cuarto de hora", span(0.25, "hours")],
  ["ysystem", "Duración", "1h30min", span(90, "minutes")],
  ["ysystem", "Duración", "1 hora y 15 minutos", span(75, "minutes")],
  ["ysystem", "Duración", "2 semanas", span(14, "days")],
  ["ysystem", "Duración", "1\u202f500 segundos", span(1500, "seconds")],
  ["ysystem", "Duración", "1.500,5 s", span(1500.5, "seconds")],
  ["ysystem", "Duración (minutos)", "10", span(10, "minutes")],
  ["d20", "Trvanie v kolách", "4", span(4, "rounds")],
  ["d20", "Trvanie v minútach", "4", span(4, "minutes")],
  ["d20", "Trvanie", "päť kôl", span(5, "rounds")],
  ["d20", "Trvanie", "pol hodiny", span(0.5, "hours")],
  ["d20", "Trvanie", "hodinu", span(1, "hours")],
  ["d20", "Duration", "an hour", span(1, "hours")],
  ["d20", "Duration", "half an hour", span(0.5, "hours")],
  ["d20", "Duration", "0", span(1, "instant")],
  ["d20", "Duration", "1d4 rounds", words("1d4 rounds")],
  ["d20", "Duration", "1 round per level", words("1 round per level")],
  ["d20", "Duration", "2-3 rounds", words("2-3 rounds")],
  ["ysystem", "Duración", "Horas", words("Horas")],
  ["ysystem", "Caducidad", "no caduca", { expiry: { unit: "manual", text: "" } }],
  ["ysystem", "Počet kôl", "3", { castingTime: { value: 3, unit: "rounds" } }],
  ["d20", "Tiempo de lanzamiento", "1 minuto", { rounds: 10 }],
  ["d20", "Typ", "obranné", { category: "defensive" }],
  ["d20", "Psychické", "polovica", { psychic: "half" }],
  ["d20", "Psychic", "X", { psychic: "negates" }],
  ["d20", "Špecializácia", "oheň", { specialisation: "oheň" }],
  ["d20", "Dosah", "plošné", { delivery: "area", area: { shape: null } }],
  ["d20", "Dosah", "na diaľku (30 m)", { delivery: "ranged", range: 30 }],
  ["d20", "Dosah", "7,5 metra", { range: 7.5 }],
  ["ysystem", "Alcance", "1 km", { range: 1000 }],
  ["ysystem", "Área", "cono de 4,5 metros", { area: { shape: "cone", size: 4.5, origin: "caster" } }],
  [
    "d20",
    "Area",
    "3 m radius (from a chosen point)",
    { area: { shape: "circle", size: 3, origin: "point" } },
  ],
  [
    "d20",
    "Vyvoláva",
    "2x Vlk [Actor.abc] | Meč",
    {
      summons: [
        { count: 2, name: "Vlk", uuid: "Actor.abc" },
        { count: 1, name: "Meč" },
      ],
    },
  ],
  ["ysystem", "Efecto", "Arde.", { description: "<p>Arde.</p>" }],
  [
    "ysystem",
    "Efectos",
    "Agilidad +2 | Estado: Dormido; -1 FUE, daño por turno 1D | cegado",
    {
      changes: [
        { kind: "agility", value: "+2" },
        { kind: "status", value: "sleep" },
        { kind: "fue", value: "-1" },
        { kind: "damagePerTurn", value: "1d6" },
        { kind: "status", value: "blind" },
      ],
    },
  ],
  [
    "d20",
    "Description",
    "<b>a</b> & {{b}}\nc\n\n[[1d6]] @UUID[x]",
    {
      description:
        "<p>&lt;b&gt;a&lt;/b&gt; &amp; {{b}}<br>c</p><p><span>[</span>[1d6]] <span>@</span>UUID[x]</p>",
    },
  ],
])("%s, %s: %j", async (ruleSet, title, text, fields) => {
  expect(await cell(ruleSet, title, text)).toMatchObject({ problems: [], open: [], spells: [fields] });
});

test.each<[string, string, string, RegExp]>([
  ["ysystem", "Atributo", "Sabiduría", /not one of: Charisma, Dexterity/],
  ["ysystem", "Atributo", "INT o PER", /not one of/],
  ["ysystem", "Atributo", "", /every spell needs it/],
  ["ysystem", "Dificultad", "0", /from 1 to 30/],
  ["ysystem", "Dificultad", "31", /from 1 to 30/],
  ["ysystem", "Dificultad", "8,5", /whole number/],
  ["ysystem", "Dificultad", "8/12", /whole number/],
  ["ysystem", "Coste", "-2", /from 0 to 1000/],
  ["ysystem", "Daño", "mucho", /not a dice formula/],
  ["ysystem", "Daño", "2-12", /not a dice formula/],
  ["ysystem", "Daño", "999d6", /too large/],
  ["ysystem", "Daño", "1,5", /whole number/],
  ["ysystem", "Daño", "#¡VALOR!", /gave no result/],
  ["ysystem", "Duración", "-3 turnos", /not a length of time/],
  ["ysystem", "Duración", "200 años", /100 years/],
  ["ysystem", "Duración", "1:30", /hours and minutes, or/],
  ["ysystem", "Duración", "01/02/2024", /not a length of time/],
  ["ysystem", "Alcance", "30 pies", /not a distance/],
  ["ysystem", "Área", "6 m", /not an area/],
  ["ysystem", "Efectos", "Número de ataque +2", /not an effect/],
  ["ysystem", "Efectos", "Agilidad +2000", /whole number/],
  ["ysystem", "Icono", "fuego", /path of an image/],
  ["d20", "Počet kôl", "0", /whole number of rounds/],
  ["d20", "Počet kôl", "10 sekúnd", /whole number of rounds/],
  ["d20", "Psychické", "možno", /what a save does/],
  ["d20", "Summons", "15 × Rat | 15 × Bat", /20 things at most/],
])("%s, %s: %j is refused", async (ruleSet, column, text, message) => {
  const { problems, spells } = await cell(ruleSet, column, text);
  expect(problems).toEqual([{ row: 2, column, message: expect.stringMatching(message) }]);
  expect(spells).toEqual([]);
});

describe("what is ambiguous is asked", () => {
  test.each([
    ["1.500 s", "point", "thousands", span(1500, "seconds")],
    ["1.500 s", "point", "decimal", span(1.5, "seconds")],
    ["1,500 horas", "comma", "decimal", span(1.5, "hours")],
    ["3", "durationUnit", "minutes", span(3, "minutes")],
  ])("%j, with %s = %s", async (text, id, answer, fields) => {
    expect(await cell("ysystem", "Duración", text)).toMatchObject({ open: [id], spells: [] });
    expect(await cell("ysystem", "Duración", text, { [id]: "nonsense" })).toMatchObject({ open: [id] });
    expect(await cell("ysystem", "Duración", text, { [id]: answer })).toMatchObject({
      open: [],
      spells: [fields],
    });
  });
});

test.each([
  ["ysystem", "Duración", "Hasta el alba", /kept as words/],
  ["ysystem", "Alcance", "Vista", /no distance in metres/],
  ["d20", "Caducidad", "2 días", /“2 días” is left out/],
  ["d20", "Summons", "Wolf", /“Wolf” is only a name/],
  ["d20", "Popis", "CuraciÃ³n", /look damaged/],
  ["ysystem", "Daño", "1", /does not say, so it is “Intelligence”/],
])("%s, %s: %j is imported with a note", async (ruleSet, title, text, note) => {
  const [step] = (await cell(ruleSet, title, text)).steps;
  expect(step!.status).toBe("added");
  expect(step!.notes.map(({ message }) => message).join("\n")).toMatch(note);
});
