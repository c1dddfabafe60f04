import { type AnySpellField, fieldName } from "../../../data/spell-field.ts";
import { spellFieldsOf, spellFromSource } from "../../../data/spell-models.ts";
import type { SpellData } from "../../../data/spell.ts";
import { t } from "../../../foundry/i18n.ts";
import { type Control, type Controls, type Option, options } from "../form/controls.ts";
import type { Edit } from "../form/edits.ts";
import { controlsOf, problemAt } from "./spell-fields.ts";

/* The parts of a spell that its rule book does not have. Each is on the sheet only while it is in use, or has been asked for. */

/** Who gets each effect, and when. It is no field, but adds controls to every row of effects. */
export const OCCASIONS_PIECE = "occasions";

function blankOf({ rules }: SpellData, id: string): unknown {
  return Reflect.get(spellFromSource(rules.id, {}).toObject(), id);
}

function pieceFields({ rules }: SpellData): [string, AnySpellField][] {
  return Object.entries(spellFieldsOf(rules.id)).filter(([, { sheet }]) => sheet?.section === "pieces");
}

export function piecesInUse(spell: SpellData): string[] {
  const [own, blank] = [spell, spellFromSource(spell.rules.id, {})].map((each) => each.toObject());
  const differs = (id: string): boolean =>
    JSON.stringify(Reflect.get(own ?? {}, id)) !== JSON.stringify(Reflect.get(blank ?? {}, id));
  const hasOccasions = spell.changes.some(({ on, when }) => on !== "target" || when !== "hit");
  return [
    ...pieceFields(spell)
      .map(([id]) => id)
      .filter(differs),
    ...(hasOccasions ? [OCCASIONS_PIECE] : []),
  ];
}

/** The edit that takes a piece off a spell. */
export function withoutPiece(spell: SpellData, id: string): Edit {
  return { path: `system.${id}`, value: blankOf(spell, id) };
}

export interface Piece {
  id: string;
  label: string;
  hint: string;
  problem: string | undefined;
  controls: Control[];
}

export function pieceViews(spell: SpellData, controls: Controls, shown: Set<string>): Piece[] {
  return pieceFields(spell)
    .filter(([id]) => shown.has(id))
    .map(([id, described]) => ({
      id,
      label: fieldName(id),
      hint: t(`MAGIA.Field.${id}.hint`),
      problem: problemAt(spell, id),
      controls: controlsOf(spell, controls, id, described).map((control) => ({
        ...control,
        hint: undefined,
        problem: undefined,
      })),
    }));
}

/** What can still be added. A variant has no variants of its own. */
export function pieceOptions(spell: SpellData, shown: Set<string>, isVariant: boolean): Option[] {
  const ids = [OCCASIONS_PIECE, ...pieceFields(spell).map(([id]) => id)].filter((id) => !shown.has(id));
  return options([...ids, ...(isVariant ? [] : ["variants"])], (id) =>
    id === "variants" ? t("MAGIA.Sheet.Variant.add") : fieldName(id),
  );
}
