import { D20Actor } from "../../../data/d20/actor.ts";
import type { D20Spell } from "../../../data/d20/spell.ts";
import type { Spell, SpellData } from "../../../data/spell.ts";
import type { YsystemSpell } from "../../../data/ysystem/spell.ts";
import { t } from "../../../foundry/i18n.ts";
import { CHANGE_KINDS, changeForm } from "../../../rules/changes.ts";
import { editorActions, magiaSheet, sheetParts } from "../base.ts";
import { costFigure } from "../cost.ts";
import type { Controls } from "../form/controls.ts";
import { type Edit, rowOf, storedList, write } from "../form/edits.ts";
import { around } from "../form/events.ts";
import { richText } from "../form/rich-text.ts";
import { storedSpecialisation } from "../specialisations.ts";
import { changeRows, startingChange } from "./changes.ts";
import { d20Fields, problemAt, type SpellFields, ysystemFields } from "./spell-fields.ts";
import { addSummon, summonChoices, summonRows } from "./summons.ts";

const ACTIONS = editorActions<SpellSheet>({
  addChange: async ({ saver, document, element }, button) => {
    const [kind = "status"] = CHANGE_KINDS[document.system.rules.id];
    const path = "system.changes";
    await saver.save(button, () =>
      write(document, { path, value: [...storedList(document, path), startingChange(kind)] }),
    );
    if (button.matches(":focus"))
      element.querySelector<HTMLElement>(".magia-change:last-child select")?.focus();
  },
  addSummon: ({ saver, document, element }, button) => {
    const picker = element.querySelector<HTMLSelectElement>(".magia-summon-picker select");
    const uuid = picker?.value;
    return uuid ? saver.save(button, () => addSummon(document, uuid)) : picker?.focus();
  },
});

abstract class SpellSheet<System extends SpellData = SpellData> extends magiaSheet<Spell>(
  foundry.applications.sheets.ItemSheetV2,
) {
  static override DEFAULT_OPTIONS: object = { position: { width: 680, height: "auto" }, actions: ACTIONS };
  static override PARTS = sheetParts("item/spell", "item/header", "item/facts", "item/spell-form");

  get system(): System {
    return this.document.system as SpellData as System;
  }

  protected abstract fields(controls: Controls): SpellFields;

  override async view(controls: Controls): Promise<object> {
    const spell = this.document;
    const { system } = spell;
    const fields = this.fields(controls);
    const { basics, times, casting, results, reach, flags } = fields;
    return {
      ...fields,
      typeName: t(`TYPES.Item.${spell.type}`),
      badge: costFigure("cost", system),
      description: await richText(spell, "system.description", system.description),
      facts: [basics, times, casting, results, reach, flags].flat().filter(({ reading }) => reading),
      changes: changeRows(system, controls),
      endless: system.duration.unit === "instant" && system.lastingSeconds === null,
      changesProblem: problemAt(system, "changes"),
      summons: await summonRows(spell, controls),
      summonsProblem: problemAt(system, "summons"),
      summonChoices: this.isEditable ? summonChoices(system.rules.id) : [],
    };
  }

  /** A status is no amount, so a change that becomes one, or stops being one, starts afresh. */
  override amend(edit: Edit): Edit[] {
    const row = rowOf(edit.path);
    if (row?.list !== "system.changes") return [edit];
    const old = this.system.changes[row.index];
    if (!old) return [];
    const kind = String(edit.value);
    const forms = [changeForm(old.kind), changeForm(kind)];
    if (row.field !== "kind" || forms[0] === forms[1] || !forms.includes("status")) return [edit];
    return [edit, { path: `${row.list}.${row.index}.value`, value: startingChange(kind).value }];
  }

  /** ItemSheetV2 takes no drops in v13, and in v14 it would take effects, which spells do not carry. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.#onDrop(event), { capture: true });
  }

  #onDrop(event: DragEvent): void {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const { uuid } = (data ?? {}) as { uuid?: unknown };
    // In an open editor, a drop makes a link.
    if (typeof uuid !== "string" || around(event, "prose-mirror.active")) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.isEditable) void this.saver.save(this.element, () => addSummon(this.document, uuid));
  }
}

export class YsystemSpellSheet extends SpellSheet<YsystemSpell> {
  protected fields(controls: Controls): SpellFields {
    return ysystemFields(this.system, controls);
  }

  /** Y11: learning is in the GM's hands. */
  override amend(edit: Edit): Edit[] {
    return !game.user.isGM && ["system.learnable", "system.learning"].includes(edit.path)
      ? []
      : super.amend(edit);
  }
}

export class D20SpellSheet extends SpellSheet<D20Spell> {
  protected fields(controls: Controls): SpellFields {
    const owner: unknown = this.document.actor?.system;
    return d20Fields(
      this.system,
      controls,
      owner instanceof D20Actor ? owner.specialisations.map(({ name }) => name) : [],
    );
  }

  override amend(edit: Edit): Edit[] {
    if (edit.path !== "system.specialisation") return super.amend(edit);
    return [{ ...edit, value: storedSpecialisation(String(edit.value)) }];
  }
}
