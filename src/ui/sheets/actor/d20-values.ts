import type { MagiaActor } from "../../../data/actor.ts";
import { type D20Actor, d20Of } from "../../../data/d20/actor.ts";
import { concentrationRoll } from "../../../data/d20/rolls.ts";
import { t } from "../../../foundry/i18n.ts";
import { rollOf } from "../../../play/rolls/modifiers.ts";
import { attributeTerm } from "../../../rules/d20/roll.ts";
import * as values from "../../../rules/d20/values.ts";
import { rollSpec } from "../../../rules/roll.ts";
import { changeName, signed } from "../../../words/format.ts";
import { type Controls, type Option, options } from "../form/controls.ts";
import { basePart, type Figure, noteTip, rollFigure, sumFigure } from "../tips.ts";
import { changedAttribute } from "./values.ts";

export function attributeOptions(): Option[] {
  return options(values.ATTRIBUTES, (key) => t(`MAGIA.Attribute.${key}`));
}

export function scores(system: D20Actor, controls: Controls): object[] {
  return values.ATTRIBUTES.map((key) => {
    const score = system.attributes[key];
    const control = controls.number(`system.attributes.${key}`, t(`MAGIA.Attribute.${key}`));
    const text = signed(values.modifier(score));
    const tip = noteTip(
      `modifier-${key}`,
      `${control.label}: ${text}`,
      t("MAGIA.Sheet.Why.modifier", { score }),
    );
    return { key, control, changed: changedAttribute(system, key, control), modifier: { text, tip } };
  });
}

export function defence(system: D20Actor, controls: Controls): object {
  const terms = [basePart(values.BASE_DEFENCE), ...system.armourTerms, ...system.bonusTerms("defence")];
  return {
    figure: sumFigure("defence", t("MAGIA.Defence.defence"), system.defence, terms),
    bonus: controls.number("system.bonuses.defence", t("MAGIA.Sheet.defenceBonus")),
  };
}

export function otherFigures(system: D20Actor): Figure[] {
  const initiative = rollSpec({ bonus: [attributeTerm(system.attributes, "dex")] });
  const absorbed = sumFigure(
    "absorb",
    changeName("d20", "absorb"),
    system.soak(),
    system.bonusTerms("absorb"),
  );
  return [
    rollFigure("initiative", t("MAGIA.Sheet.initiative"), system.rules, initiative),
    ...(system.soak() > 0 ? [absorbed] : []),
  ];
}

/** D4, against the three attributes that spells usually have. */
export function saves(system: D20Actor): Figure[] {
  return (["int", "wis", "cha"] as const).map((key) => {
    const own = [attributeTerm(system.attributes, key), attributeTerm(system.attributes, "con")];
    const total = system.opposition(rollSpec({ save: key })).save ?? 0;
    const terms = [basePart(10), ...own, ...system.bonusTerms("save")];
    return sumFigure(`save-${key}`, t(`MAGIA.Attribute.${key}`), total, terms, t("MAGIA.Sheet.Why.save"));
  });
}

export function concentration(actor: MagiaActor, controls: Controls): object {
  const system = d20Of(actor);
  const { trained, points } = system.concentration;
  const label = t("MAGIA.Check.concentration");
  const note = t("MAGIA.Sheet.Why.concentration");
  const roll = rollFigure(
    "concentration",
    label,
    system.rules,
    rollOf(actor, concentrationRoll(system, 0)),
    note,
  );
  return {
    figure: trained
      ? roll
      : { label, text: "—", tip: noteTip("concentration", label, t("MAGIA.Sheet.Why.untrained")) },
    trained: controls.tick("system.concentration.trained", t("MAGIA.Sheet.trained"), {
      value: trained,
      locked: points > 0,
    }),
    fields: [
      controls.number("system.concentration.points", t("MAGIA.Sheet.points")),
      controls.select("system.concentration.attribute", t("MAGIA.Sheet.attribute"), attributeOptions()),
      controls.number("system.bonuses.concentration", t("MAGIA.Term.bonus")),
    ],
  };
}
