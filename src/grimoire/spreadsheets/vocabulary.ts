import { AREA_ORIGINS, AREA_SHAPES } from "../../rules/areas.ts";
import { CHANGE_KINDS, SPELL_STATUSES } from "../../rules/changes.ts";
import { CATEGORIES, DELIVERIES, PSYCHIC } from "../../rules/d20/values.ts";
import { RULE_SET_IDS, RULE_SETS } from "../../rules/rule-sets.ts";
import type { RuleSetId } from "../../rules/test.ts";
import { DEFENCES } from "../../rules/ysystem/values.ts";
import { type Lexicon, lexicon } from "./lexicon.ts";
import { hasPhrase } from "./phrases.ts";

/** The values that a cell can choose from, with the key of each one's label. */
export interface Choice<T extends string = string> {
  ids: readonly T[];
  label(id: T): string;
  find: Lexicon<T>;
}

function choice<T extends string>(
  ids: readonly T[],
  label: (id: T) => string,
  synonyms: Record<string, string> = {},
): Choice<T> {
  return { ids, label, find: lexicon(ids, label, synonyms) };
}

function byRuleSet<T>(make: (ruleSet: RuleSetId) => T): Record<RuleSetId, T> {
  return { ysystem: make("ysystem"), d20: make("d20") };
}

const ABBREVIATIONS = {
  car: "cha, char",
  des: "dex, obr",
  fue: "str, sil, fza",
  int: "intel, intelekt",
  per: "vni, vnim",
  str: "fue, sil, fza",
  dex: "des, obr",
  con: "odo, odl",
  wis: "sab, mud, mdr",
  cha: "car, char, chr",
  agility: "agi, agil",
  composure: "apl",
  insight: "persp",
};

export const RULE_SET = choice(RULE_SET_IDS, (id) => `MAGIA.RuleSet.${id}`, {
  ysystem: "ysystem3",
  d20: "k20",
});

export const ATTRIBUTE = byRuleSet((ruleSet) =>
  choice(RULE_SETS[ruleSet].attributes, (id) => `MAGIA.Attribute.${id}`, ABBREVIATIONS),
);

export const DEFENCE = choice(DEFENCES, (id) => `MAGIA.Defence.${id}`, ABBREVIATIONS);

export const CATEGORY = choice(CATEGORIES, (id) => `MAGIA.Category.${id}`, {
  attack: "offensive, ataque, ofensivo, ofensiva, utok, utocny, utocna, utocne kuzlo",
  defensive: "defence, defense, defensa, defensiva, de defensa, obrana, obranny, obranna, obranne kuzlo",
  summoning: "summon, summons, invocacion, convocacion, vyvolavacie, vyvolanie, vyvolavanie, privolavacie",
});

export const DELIVERY = choice(DELIVERIES, (id) => `MAGIA.Delivery.${id}`, {
  touch: "melee, toque, contacto, al toque, dotyk, dotykom, dotykovy, dotykova",
  ranged: "range, at range, distancia, dialka, dialkove, z dialky",
  area: "aoe, area of effect, en area, zona, plocha, plosny, plosna, oblast",
});

export const SAVE = choice(PSYCHIC, (id) => `MAGIA.Psychic.${id}`, {
  negates: "negate, negated, anula, niega, rusi, zrusi, neguje, zlyha, psychic, psiquico, psychicke",
  half: "halves, partial, 1/2, mitad, la mitad, parcial, polovica, polovicny, na polovicu, ciastocne",
});

export const SHAPE = choice(AREA_SHAPES, (id) => `MAGIA.AreaShape.${id}`, {
  circle: "radius, sphere, radio, esfera, polomer, okruh, gula",
  line: "linia, priamka",
});

export const ORIGIN = choice(AREA_ORIGINS, (id) => `MAGIA.AreaOrigin.${id}`, {
  caster: "self, lanzador, desde el lanzador, kuzelnik",
  target: "objetivo, ciel",
  point: "punto, bod",
});

export const STATUS = choice(SPELL_STATUSES, (id) => `MAGIA.Status.${id}`, {
  blind: "ciego, slepota, slepy",
  deaf: "sordo, hluchota, hluchy",
  sleep: "sleeping, sueno, spi",
  paralysis: "paralyzed, paralisis, paralyza",
  fear: "miedo",
  poison: "veneno, jed",
});

/** A change to a defence or an attribute goes by that value's own name. */
function changeLabel(kind: string): string {
  return [`MAGIA.Change.${kind}`, `MAGIA.Defence.${kind}`].find(hasPhrase) ?? `MAGIA.Attribute.${kind}`;
}

export const CHANGE = byRuleSet((ruleSet) =>
  choice(CHANGE_KINDS[ruleSet], changeLabel, {
    ...ABBREVIATIONS,
    armour: "armor",
    dice: "dados, kocky",
    defence: "defense, defensa, obrana, oc",
    attack: "ataque, utok, uc",
    status: "condition",
  }),
);

export const ANSWER = choice(["yes", "no"] as const, (id) => `MAGIA.Common.${id}`, {
  yes: "y, s, a, x, 1, true, verdadero, pravda, hej, ✓, ✔",
  no: "n, 0, false, falso, nepravda, ne, none, ninguno, ninguna, nada, ziadne, ziadny, ziadna, nic",
});

/** "None", said in a column that could hold a value. */
export function isNone(text: string): boolean {
  return !/\d/.test(text) && ANSWER.find(text) === "no";
}

export const UNITS = ["rounds", "seconds", "minutes", "hours", "days", "weeks", "months", "years"] as const;
export type Unit = (typeof UNITS)[number];

export const findUnit = lexicon(UNITS, null, {
  rounds:
    "round, turn, turns, rd, rds, turno, turnos, asalto, asaltos, ronda, rondas, kolo, kola, kol, tah, tahy, tahov",
  seconds: "second, s, sec, secs, seg, segs, segundo, segundos, sek, sekunda, sekundu, sekundy, sekund",
  minutes: "minute, min, mins, minuto, minutos, minuta, minutu, minuty, minut",
  hours: "hour, h, hr, hrs, hs, hora, horas, hod, hodina, hodinu, hodiny, hodin",
  days: "day, dia, dias, den, dni, dna",
  weeks: "week, semana, semanas, tyzden, tyzdne, tyzdnov, tyzdna",
  months: "month, mes, meses, mesiac, mesiace, mesiacov, mesiaca",
  years: "year, ano, anos, rok, roky, rokov, roka",
});

export const findTimeless = lexicon(["instant", "manual"] as const, (id) => `MAGIA.Time.${id}`, {
  instant:
    "instantaneous, immediate, instantanea, instante, inst, inmediato, inmediata, al instante, " +
    "okamzity, okamzita, okamih, ihned, hned",
});

export const findNever = lexicon(["never"], null, { never: "nunca, no caduca, nikdy, nekazi sa" });
