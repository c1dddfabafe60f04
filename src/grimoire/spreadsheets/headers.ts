import { COLUMN_IDS, type ColumnId } from "./fields.ts";
import { type Cell, textOf } from "./grid.ts";
import { lexicon } from "./lexicon.ts";
import { findUnit, type Unit } from "./vocabulary.ts";

export function columnLabel(id: ColumnId): string {
  return `MAGIA.Spreadsheet.Column.${id}`;
}

const findColumn = lexicon(COLUMN_IDS, columnLabel, {
  name: "spell, spell name, hechizo, conjuro, nombre del hechizo, nombre del conjuro, meno, kuzlo, nazov kuzla",
  ruleSet: "rules, system, reglas, sistema, reglamento",
  kind: "spell type, tipo de hechizo, druh, typ kuzla, druh kuzla",
  category: "cat, kat",
  delivery: "modo, sposob zoslania",
  attribute: "attr, ability, stat, atrib, atr, caracteristica, vlastnost",
  specialisation: "specialization, spec, school, especialidad, escuela, skola",
  psychic: "psychic attack, psiquica, psychicky, psychicky utok",
  difficulty: "diff, dc, dif, dific, narocnost, obtaznost, obtiaznost",
  baseCost: "cost, power cost, coste, costo, coste de poder, coste en poder, costo base, cena",
  extraCost: "extra, additional cost, costo extra, coste adicional, costo adicional, extra cena, priplatok",
  against: "vs, versus, defence, defense, defensa, resistido por, obrana",
  damage: "dmg, danos, zranenia, poskodenie",
  healing: "heal, heals, cura, sanacion, liecba, vyliecenie",
  preparation: "prep, components, componentes, preparativos",
  castingTime:
    "cast time, casting, lanzamiento, tiempo, t lanzamiento, tiempo lanzamiento, cas, cas zoslania, doba kuzlenia",
  rounds: "rounds, casting rounds, asaltos, rondas, kola, kol",
  duration: "dur, lasts, doba trvania, dlzka trvania",
  expiry: "expires, expiration, shelf life, caduca, spotreba, expiracia",
  description: "desc, text, descr, texto, opis",
  changes: "modifiers, modificadores, efekty",
  summons: "summon, invocacion, invocaciones, vyvolanie",
  range: "distance, rango, distancia, dostrel, vzdialenost",
  area: "area of effect, area de efecto, zona, plocha",
  maxTargets: "targets, objetivos, ciele, pocet cielov",
  potion: "pocion, unguento, elixir, lektvar",
  ignoresArmour: "ignores armor, ignora armadura",
  img: "image, imagen, obrazok",
});

export interface Header {
  id: ColumnId;
  /** What a bare number counts in this column: "Duración (turnos)". */
  unit?: Unit;
}

/** A title may carry a remark in brackets, or its unit after "in". */
export function readHeader(title: string): Header | undefined {
  if (title.length > 80) return undefined;
  const id = findColumn(title);
  if (id) return id === "rounds" ? { id, unit: "rounds" } : { id };
  const [, start = "", bracketed, after] = /^(.+?)(?:[([](.*)[)\]]|\s(?:in|en|v)\s(.+))$/is.exec(title) ?? [];
  const found = findColumn(start);
  const remark = bracketed ?? after ?? "";
  const unit = findUnit(remark.replace(/(?:ách|ach|och)$/i, "").replace(/^(?:in|en|v)\s/i, ""));
  // Any other remark on an amount may change its meaning, as "Range (ft)" does.
  const isAmount = found === "range" || found === "area" || found === "baseCost";
  if (!found || (isAmount && !/^(?:m|metr.*|meters|poder|power|moc)$/i.test(remark))) return undefined;
  return bracketed !== undefined || unit || isAmount ? { id: found, unit } : undefined;
}

export function knownHeaders(cells: Cell[]): ColumnId[] {
  return [...new Set(cells.flatMap((cell) => readHeader(textOf(cell))?.id ?? []))];
}
