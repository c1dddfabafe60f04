import { D20Spell } from "../data/d20/spell.ts";
import type { Summon } from "../data/lasting.ts";
import type { SpellData } from "../data/spell.ts";
import { YsystemSpell } from "../data/ysystem/spell.ts";
import { t } from "../foundry/i18n.ts";
import { changeText, formulaText, metresText, roundsText, spanText, specialisationName } from "./format.ts";

type Tag = string | false | null;

function ysystemTags(spell: YsystemSpell): Tag[] {
  return [
    t("MAGIA.Tag.difficulty", { n: spell.difficulty }),
    spell.against && t("MAGIA.Tag.against", { defence: t(`MAGIA.Defence.${spell.against}`) }),
    spell.castingRounds > 1 && t("MAGIA.Tag.casting", { time: spanText("ysystem", spell.castingTime) }),
    Boolean(spell.traits.brews) && t("TYPES.Item.ysystemDose"),
    Boolean(spell.traits.expiry ?? spell.expiry.text) &&
      t("MAGIA.Tag.expiry", { time: spanText("ysystem", spell.expiry) }),
  ];
}

function d20Tags(spell: D20Spell): Tag[] {
  return [
    t(`MAGIA.Category.${spell.category}`),
    spell.category !== "summoning" && t(`MAGIA.Delivery.${spell.delivery}`),
    specialisationName(spell.specialisation),
    spell.psychic && t(`MAGIA.Tag.Psychic.${spell.psychic}`),
    spell.difficulty !== null && t("MAGIA.Tag.difficulty", { n: spell.difficulty }),
    spell.rounds > 1 && t("MAGIA.Tag.casting", { time: roundsText("d20", spell.rounds) }),
    spell.quick && t("MAGIA.Tag.quick"),
    spell.disrupts && t("MAGIA.Tag.disrupts"),
    spell.dispels && t("MAGIA.Tag.dispels"),
  ];
}

export function summonTag({ name, count }: Summon): string {
  return t("MAGIA.Tag.summons", { name: count > 1 ? `${name} ×${count}` : name });
}

export function durationTag({ duration, lastingSeconds, rules }: SpellData): string {
  const span = lastingSeconds === null ? { ...duration, unit: "manual" as const } : duration;
  return t("MAGIA.Tag.duration", { time: spanText(rules.id, span) });
}

/** A spell's rule fields as short phrases. */
export function spellTags(spell: SpellData): string[] {
  const { damage, healing, range, area, maxTargets, lastingSeconds } = spell;
  const tags: Tag[] = [
    ...(spell instanceof YsystemSpell ? ysystemTags(spell) : spell instanceof D20Spell ? d20Tags(spell) : []),
    damage && `${t("MAGIA.Amount.damage")} ${formulaText(damage)}`,
    healing && `${t("MAGIA.Amount.healing")} ${formulaText(healing)}`,
    ...spell.changes.map(changeText),
    ...spell.summons.map(summonTag),
    lastingSeconds !== 0 && durationTag(spell),
    area.shape && `${t(`MAGIA.AreaShape.${area.shape}`)} ${metresText(area.size)}`,
    range !== null && t("MAGIA.Tag.range", { metres: metresText(range) }),
    maxTargets !== null && maxTargets > 1 && t("MAGIA.Tag.maxTargets", { n: maxTargets }),
    spell.ignoresArmour && t("MAGIA.Tag.ignoresArmour"),
  ];
  return tags.filter((tag): tag is string => Boolean(tag));
}
