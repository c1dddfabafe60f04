import type { Being } from "../../../data/actor.ts";
import { isSpell, type Spell } from "../../../data/spell.ts";
import { describeProblem, t } from "../../../foundry/i18n.ts";
import { spellOutlook } from "../../../play/outlook.ts";
import { percent } from "../../format.ts";
import { spellTags } from "../../spell-tags.ts";
import { costFigure } from "../cost.ts";
import { type Figure, rollFigure } from "../tips.ts";
import { type Expanded, itemRow, type Row, sortedItems } from "./rows.ts";

function chanceFigure(actor: Being, spell: Spell): Figure | null {
  const outlook = spellOutlook(actor, spell.system);
  if (!outlook) return null;
  const { test, chance, against } = outlook;
  const { rules } = actor.system;
  const note = (): string => {
    if (against !== null) return t("MAGIA.Sheet.Why.againstDefence", { number: against });
    if (test.difficulty === null) return t("MAGIA.Sheet.Why.alwaysWorks");
    const key = rules.margin ? "MAGIA.Sheet.Why.exceed" : "MAGIA.Sheet.Why.reach";
    const defence =
      test.against && t("MAGIA.Sheet.Why.victim", { defence: t(`MAGIA.Defence.${test.against}`) });
    return [t(key, { number: test.difficulty }), defence].filter(Boolean).join(" ");
  };
  const roll = rollFigure(`chance-${spell.id}`, t("MAGIA.Sheet.roll"), rules, test, note());
  return { label: roll.text, text: percent(chance ?? 1), tip: roll.tip };
}

function spellRow(actor: Being, spell: Spell, expanded: Expanded): Promise<Row> {
  const {
    cost,
    problems: [problem],
    traits: { learning },
  } = spell.system;
  const figures = [costFigure(`cost-${spell.id}`, spell.system), chanceFigure(actor, spell)];
  return itemRow(spell, expanded, {
    tags: spellTags(spell.system),
    figures: figures.filter((figure) => figure !== null),
    problem: problem && describeProblem(problem),
    ...(learning
      ? { canLearn: game.user.isGM }
      : { cost, use: t("MAGIA.Sheet.Use.spell", { name: spell.name }) }),
  });
}

export function isOwnSpell(actor: Being, item: Item.Implementation): item is Spell {
  return isSpell(item) && item.system.rules === actor.system.rules;
}

export async function spellRows(
  actor: Being,
  expanded: Expanded,
): Promise<{ spells: Row[]; learning: Row[] }> {
  const all = sortedItems(actor).filter((item) => isOwnSpell(actor, item));
  const rows = (learning: boolean): Promise<Row[]> =>
    Promise.all(
      all
        .filter(({ system }) => Boolean(system.traits.learning) === learning)
        .map((spell) => spellRow(actor, spell, expanded)),
    );
  return { spells: await rows(false), learning: await rows(true) };
}
