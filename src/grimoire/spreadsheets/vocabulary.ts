import { D20_ATTRIBUTE, DELIVERY_CHOICE, PSYCHIC_CHOICE } from "../../data/d20/choices.ts";
import { ORIGIN_CHOICE, SHAPE_CHOICE } from "../../data/spell-fields.ts";
import { YSYSTEM_ATTRIBUTE } from "../../data/ysystem/choices.ts";
import { STATUS_CHOICE } from "../../play/effects/status.ts";
import { changeKinds, type Choice, offeredChangeKinds } from "../../rules/changes.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { lexicon, type Lexicon } from "./lexicon.ts";

/** The values that a cell can choose from, and the way to find one by any of its names. */
export interface Vocabulary<T extends string = string> extends Choice<T> {
  find: Lexicon<T>;
}

const vocabularies = new WeakMap<Choice, Vocabulary>();

export function vocabularyOf<T extends string>(choice: Choice<T>): Vocabulary<T> {
  if (!vocabularies.has(choice))
    vocabularies.set(choice, { ...choice, find: lexicon(choice.values, choice.label, choice.synonyms) });
  return vocabularies.get(choice) as Vocabulary<T>;
}

function choice<T extends string>(
  values: readonly T[],
  label: (id: string) => string,
  synonyms: Record<string, string>,
): Vocabulary<T> {
  return vocabularyOf({ values, label, synonyms });
}

export const RULE_SET = choice(RULE_SET_IDS, (id) => `MAGIA.RuleSet.${id}`, {
  ysystem: "ysystem3",
  d20: "k20",
});
export const ATTRIBUTE = { ysystem: vocabularyOf(YSYSTEM_ATTRIBUTE), d20: vocabularyOf(D20_ATTRIBUTE) };
export const DELIVERY = vocabularyOf(DELIVERY_CHOICE);
export const SAVE = vocabularyOf(PSYCHIC_CHOICE);
export const SHAPE = vocabularyOf(SHAPE_CHOICE);
export const ORIGIN = vocabularyOf(ORIGIN_CHOICE);
export const STATUS = vocabularyOf(STATUS_CHOICE);

function changeVocabulary(ruleSet: RuleSetId): Vocabulary {
  const kinds = offeredChangeKinds(ruleSet);
  const synonyms = Object.fromEntries(kinds.map(({ id, synonyms = "" }) => [id, synonyms]));
  return choice(
    kinds.map(({ id }) => id),
    (id) => changeKinds.get(ruleSet, id)?.label ?? id,
    synonyms,
  );
}

export const CHANGE = { ysystem: changeVocabulary("ysystem"), d20: changeVocabulary("d20") };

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
