import { D20Actor } from "../../../data/d20/actor.ts";
import type { D20Spell } from "../../../data/d20/spell.ts";
import { spellFieldsOf } from "../../../data/spell-models.ts";
import type { Spell, SpellData } from "../../../data/spell.ts";
import type { YsystemSpell } from "../../../data/ysystem/spell.ts";
import { t } from "../../../foundry/i18n.ts";
import { statusEffect } from "../../../play/effects/status.ts";
import { changeKinds, offeredChangeKinds } from "../../../rules/changes.ts";
import { editorActions, magiaSheet, sheetParts } from "../base.ts";
import { costFigure } from "../cost.ts";
import type { Control, Controls } from "../form/controls.ts";
import { type Edit, rowOf, storedList, write } from "../form/edits.ts";
import { around } from "../form/events.ts";
import { richText } from "../form/rich-text.ts";
import { specialisationControl, storedSpecialisation } from "../specialisations.ts";
import { changeRows, startingChange } from "./changes.ts";
import { problemAt, spellControls, type SpellControls } from "./spell-fields.ts";
import { addSummon, summonChoices, summonRows } from "./summons.ts";

const ACTIONS = editorActions<SpellSheet>({
  addChange: async ({ saver, document, element }, button) => {
    const [kind = statusEffect] = offeredChangeKinds(document.system.rules.id);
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

  protected fields(controls: Controls): SpellControls {
    return spellControls(this.system, controls);
  }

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

  /** A choice is no amount, so a change that becomes one, or stops being one, starts afresh. */
  override amend(edit: Edit): Edit[] {
    const ruleSet = this.system.rules.id;
    if (spellFieldsOf(ruleSet)[edit.path.replace("system.", "")]?.sheet?.gmOnly && !game.user.isGM) return [];
    const row = rowOf(edit.path);
    if (row?.list !== "system.changes") return [edit];
    const old = this.system.changes[row.index];
    if (!old) return [];
    const [before, after] = [old.kind, String(edit.value)].map((id) => changeKinds.get(ruleSet, id));
    const hasChoice = [before, after].some((kind) => kind?.input.type === "choice");
    if (row.field !== "kind" || !after || before === after || !hasChoice) return [edit];
    return [edit, { path: `${row.list}.${row.index}.value`, value: startingChange(after).value }];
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

/** Worlds store a chosen sheet by its class name, so it has a class of its own. */
export class YsystemSpellSheet extends SpellSheet<YsystemSpell> {}

export class D20SpellSheet extends SpellSheet<D20Spell> {
  /** The duration is its only time, and the specialisation suggests those that the spell's owner has. */
  protected override fields(controls: Controls): SpellControls {
    const { basics, times, ...rest } = super.fields(controls);
    const owner: unknown = this.document.actor?.system;
    const known = owner instanceof D20Actor ? owner.specialisations.map(({ name }) => name) : [];
    const suggesting = (control: Control): Control =>
      control.name === "system.specialisation"
        ? specialisationControl(controls, control.name, known)
        : control;
    return { ...rest, basics: [...basics.map(suggesting), ...times], times: [] };
  }

  override amend(edit: Edit): Edit[] {
    if (edit.path !== "system.specialisation") return super.amend(edit);
    return [{ ...edit, value: storedSpecialisation(String(edit.value)) }];
  }
}
