import type { SpellData } from "../../../data/spell.ts";
import { t } from "../../../foundry/i18n.ts";
import { type Change, type ChangeKind, changeKinds, offeredChangeKinds } from "../../../rules/changes.ts";
import { changeText } from "../../../words/format.ts";
import type { Controls } from "../form/controls.ts";
import { choiceOptions, problemAt } from "./spell-fields.ts";

/** A change of this kind that works as it is. */
export function startingChange({ id, input }: ChangeKind): Change {
  const value = input.type === "choice" ? (input.values[0] ?? "") : input.type === "modifier" ? "+1" : "1";
  return { kind: id, value };
}

/** The effects builder: a kind and its value in each row. */
export function changeRows(spell: SpellData, controls: Controls): object[] {
  const ruleSet = spell.rules.id;
  const kinds = offeredChangeKinds(ruleSet).map(({ id, label }) => ({ value: id, label: t(label) }));
  return spell.changes.flatMap((change, index) => {
    const kind = changeKinds.get(ruleSet, change.kind);
    if (!kind) return [];
    const { input, timing } = kind;
    const path = `system.changes.${index}`;
    const problem = problemAt(spell, `changes.${index}`);
    const label = t("MAGIA.Sheet.Change.value", { n: index + 1 });
    // An unknown value stays in its list until another is chosen.
    const unknown = problem ? [{ value: change.value, label: change.value }] : [];
    return {
      index,
      reading: changeText(ruleSet, change),
      hint: t(`MAGIA.Sheet.ChangeForm.${input.type === "formula" ? timing : input.type}`),
      kind: controls.select(`${path}.kind`, t("MAGIA.Sheet.Change.kind", { n: index + 1 }), kinds),
      value:
        input.type === "choice"
          ? controls.select(`${path}.value`, label, [...unknown, ...choiceOptions(input)], { problem })
          : controls.text(`${path}.value`, label, {
              problem,
              ...(input.type === "formula" && { formula: ruleSet }),
            }),
    };
  });
}
