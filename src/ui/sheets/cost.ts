import { sheetLabel } from "../../data/spell-field.ts";
import type { SpellData } from "../../data/spell.ts";
import { YsystemSpell } from "../../data/ysystem/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { counting } from "../../rules/roll.ts";
import { spellCost } from "../../rules/ysystem/power.ts";
import { poolName } from "../../words/format.ts";
import { type Figure, part, sumFigure } from "./tips.ts";

/** Y6. Null for a spell of a rule set that has no Power. */
export function costFigure(id: string, spell: SpellData): Figure | null {
  if (!(spell instanceof YsystemSpell)) return null;
  const { difficulty, baseCost, extraCost, cost } = spell;
  const base =
    baseCost === null
      ? part(t("MAGIA.Sheet.Why.tier", { difficulty }), spellCost(difficulty, null, 0))
      : part(sheetLabel("baseCost"), baseCost);
  const terms = [base, ...counting(part(sheetLabel("extraCost"), extraCost))];
  const figure = sumFigure(id, sheetLabel("cost"), cost, terms, t("MAGIA.Sheet.Why.paid"));
  return { ...figure, label: poolName("ysystem", "power") };
}
