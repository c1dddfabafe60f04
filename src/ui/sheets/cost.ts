import type { SpellData } from "../../data/spell.ts";
import { YsystemSpell } from "../../data/ysystem/spell.ts";
import { t } from "../../foundry/i18n.ts";
import { counting, term } from "../../rules/test.ts";
import { spellCost } from "../../rules/ysystem/power.ts";
import { poolName } from "../format.ts";
import { type Figure, part, sumFigure } from "./tips.ts";

/** Y6. Null for a spell of a rule set that has no Power. */
export function costFigure(id: string, spell: SpellData): Figure | null {
  if (!(spell instanceof YsystemSpell)) return null;
  const { difficulty, baseCost, extraCost, cost } = spell;
  const base =
    baseCost === null
      ? part(t("MAGIA.Sheet.Why.tier", { difficulty }), spellCost(difficulty, null, 0))
      : term("MAGIA.Sheet.Spell.baseCost", baseCost);
  const terms = [base, ...counting(term("MAGIA.Sheet.Spell.extraCost", extraCost))];
  const figure = sumFigure(id, t("MAGIA.Sheet.Spell.cost"), cost, terms, t("MAGIA.Sheet.Why.paid"));
  return { ...figure, label: poolName("ysystem", "power") };
}
