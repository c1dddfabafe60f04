import { isRecord } from "../../data/record.ts";
import type { FieldShape, SpellFields } from "../../data/spell-field.ts";
import type { Variant } from "../../data/spell-mechanics.ts";
import type { Language } from "../../rules/languages.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import type { Codec, Reading } from "./context.ts";
import { blankSpell, describedAs, type FieldId, type Fields } from "./fields.ts";
import { columnLabel, readHeader } from "./headers.ts";
import { excerpt, phrase } from "./phrases.ts";
import { isNone, vocabularyOf } from "./vocabulary.ts";

/* Cells that hold several fields. */

type Data = Record<string, unknown>;

/** "Pasos máximos: 3 | Coste por paso: 1". A tick is its bare name, and what is left out stays blank. */
export function groupCodec(
  id: string,
  fields: SpellFields,
  codecFor: (id: string, shape: FieldShape) => Codec<unknown>,
): Codec<Data> {
  const label = (key: string): string => `MAGIA.Field.${id}.${key}.label`;
  const blankOf = (ruleSet: RuleSetId): Data => Reflect.get(blankSpell(ruleSet), id) as Data;
  return {
    read(reading) {
      const members = vocabularyOf({ values: Object.keys(fields), label });
      const group = { ...blankOf(reading.ruleSet) };
      const parts = isNone(reading.text) ? [] : reading.text.split(/[|;\n]/).filter((part) => part.trim());
      for (const part of parts) {
        const [name = "", ...rest] = part.split(":");
        const key = reading.choose(members, name.trim());
        const [shape, value] = [fields[key] as FieldShape, rest.join(":").trim()];
        group[key] = shape.type === "flag" && !value ? true : codecFor(key, shape).read(reading.part(value));
      }
      return group;
    },
    write(group, style) {
      const used = Object.entries(fields).filter(([key]) => group[key] !== blankOf(style.ruleSet)[key]);
      const parts = used.map(([key, shape]) => {
        const name = phrase(style.language, label(key));
        return shape.type === "flag" ? name : `${name}: ${codecFor(key, shape).write(group[key], style)}`;
      });
      return parts.join(" | ");
    },
  };
}

const escape = (text: string): string => text.replace(/[\\{}|]/g, "\\$&");
const unescape = (text: string): string => text.replace(/\\(.)/gs, "$1").trim();

/** A name, then each column that it overrides in curly brackets: "Halcón {Invoca: Halcón} {Coste: 4} | Oso {…}". */
export function variantsCodec(
  readField: (id: FieldId, reading: Reading) => Partial<Fields>,
  writeCell: (id: FieldId, spell: Fields, language: Language) => string,
): Codec<Variant[]> {
  const canVary = (id: string, ruleSet: RuleSetId): id is FieldId =>
    !["variants", "key"].includes(id) &&
    describedAs(id, ruleSet)?.personal !== true &&
    describedAs(id, ruleSet) !== undefined;

  function readOverride(text: string, reading: Reading): Partial<Fields> {
    const [title = "", ...rest] = text.split(":");
    const id = readHeader(title.trim())?.id ?? "";
    const value = rest.join(":").trim();
    if (!canVary(id, reading.ruleSet))
      throw reading.refuse("MAGIA.Spreadsheet.Cell.variant", { value: excerpt(text) });
    return value ? readField(id, reading.part(value)) : { [id]: blankSpell(reading.ruleSet)[id] };
  }

  return {
    read(reading) {
      const parts = isNone(reading.text)
        ? []
        : (reading.text.match(/(?:\\.|\{(?:\\.|[^\\}])*\}|[^\\|])+/gs) ?? []);
      return parts
        .filter((part) => part.trim())
        .map((part) => {
          const [name = "", ...overrides] = part.split(/(?<!\\)[{}]/).map(unescape);
          const system = Object.assign(
            {},
            ...overrides.filter(Boolean).map((text) => readOverride(text, reading)),
          ) as Data;
          return { name, system };
        });
    },
    write(variants, { spell, language, ruleSet }) {
      const write = ({ name, system }: Variant): string => {
        // A variant may give only a part of a group, and its cell holds the whole.
        const whole = Object.entries(system).map(([id, value]) => [
          id,
          isRecord(value) ? { ...(Reflect.get(spell, id) as Data), ...value } : value,
        ]);
        const varied = { ...spell, ...Object.fromEntries(whole) } as Fields;
        const overrides = Object.keys(system).flatMap((id) =>
          canVary(id, ruleSet)
            ? `{${phrase(language, columnLabel(id))}: ${writeCell(id, varied, language).replace(/[\\{}]/g, "\\$&")}}`
            : [],
        );
        return [escape(name), ...overrides].join(" ");
      };
      return variants.map(write).join(" | ");
    },
  };
}
