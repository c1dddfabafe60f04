import type { SpellData } from "../../../data/spell.ts";
import { t } from "../../../foundry/i18n.ts";
import { type Change, CHANGE_KINDS, changeForm, SPELL_STATUSES } from "../../../rules/changes.ts";
import { changeName, changeText } from "../../format.ts";
import { type Controls, options } from "../form/controls.ts";
import { problemAt } from "./spell-fields.ts";

/** A change of this kind that works as it is. */
export function startingChange(kind: string): Change {
  const values = { status: SPELL_STATUSES[0], modifier: "+1", turn: "1", pool: "1" };
  return { kind, value: values[changeForm(kind)] };
}

/** The effects builder: a kind and its value in each row. */
export function changeRows(spell: SpellData, controls: Controls): object[] {
  const kinds = options(CHANGE_KINDS[spell.rules.id], changeName);
  const statuses = options(SPELL_STATUSES, (id) => t(`MAGIA.Status.${id}`));
  return spell.changes.map((change, index) => {
    const path = `system.changes.${index}`;
    const problem = problemAt(spell, `changes.${index}`);
    const label = t("MAGIA.Sheet.Change.value", { n: index + 1 });
    const form = changeForm(change.kind);
    // An unknown status stays in its list until another is chosen.
    const choices = problem ? [{ value: change.value, label: change.value }, ...statuses] : statuses;
    return {
      index,
      reading: changeText(change),
      hint: t(`MAGIA.Sheet.ChangeForm.${form}`),
      kind: controls.select(`${path}.kind`, t("MAGIA.Sheet.Change.kind", { n: index + 1 }), kinds),
      value:
        form === "status"
          ? controls.select(`${path}.value`, label, choices, { problem })
          : controls.text(`${path}.value`, label, { problem }),
    };
  });
}
