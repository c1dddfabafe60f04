import type { BaseRoll, Purpose, RollKind } from "../../rules/modifiers.ts";
import { rollSpec, term, type Term } from "../../rules/roll.ts";
import { type Skill, SKILLS } from "../../rules/ysystem/skills.ts";
import type { Attribute } from "../../rules/ysystem/values.ts";
import { weaponDamage, WEAPONS } from "../../rules/ysystem/weapons.ts";
import { RESISTANCE_DICE } from "../../rules/ysystem/wounds.ts";
import type { Strike } from "../actor.ts";
import type { Check } from "../state.ts";
import type { YsystemActor } from "./actor.ts";
import type { YsystemWeapon } from "./items.ts";
import type { YsystemSpell } from "./spell.ts";

function rollOf(actor: YsystemActor, dice: Term, purpose: Purpose & { attribute: Attribute }): BaseRoll {
  const { attribute } = purpose;
  return {
    ...rollSpec({ dice: [dice], bonus: [term(`MAGIA.Attribute.${attribute}`, actor.attributes[attribute])] }),
    purpose,
  };
}

/** Y3. */
export function spellRoll(actor: YsystemActor, spell: YsystemSpell): BaseRoll {
  const { skill, dice } = actor.casting;
  const { attribute, difficulty, against, ignoresArmour } = spell;
  const traits = against === "agility" ? (["attack"] as const) : [];
  const roll = rollOf(actor, term(`MAGIA.CastingSkill.${skill}`, dice), {
    kind: "spell",
    skill,
    attribute,
    traits,
  });
  return { ...roll, difficulty, against, ignoresArmour };
}

export function skillRoll(actor: YsystemActor, skill: Skill, kind: RollKind = "skill"): BaseRoll {
  const [attribute, against] = SKILLS[skill];
  const traits = kind === "weapon" ? (["attack", "atOthers"] as const) : [];
  const roll = rollOf(actor, term(`MAGIA.Skill.${skill}`, actor.skills[skill]), {
    kind,
    skill,
    attribute,
    traits,
  });
  return { ...roll, against, melee: skill === "fighting" };
}

export function strike(actor: YsystemActor, weapon: YsystemWeapon): Strike {
  return {
    roll: skillRoll(actor, WEAPONS[weapon.kind].skill, "weapon"),
    damage: String(Math.max(0, weaponDamage(weapon.kind, actor.attributes) + weapon.damageBonus)),
    damageType: weapon.damageType,
  };
}

/** Resistance has no criticals and no fumbles. */
export function resistanceRoll({ kind, difficulty }: Check): BaseRoll {
  const roll = rollSpec({ dice: [term(`MAGIA.Check.${kind}`, RESISTANCE_DICE)], difficulty, plain: true });
  return { ...roll, purpose: { kind: "check", skill: kind, attribute: "" } };
}

/** Three dice and an attribute, with no criticals and no fumbles. */
export function breakFreeRoll(actor: YsystemActor, attribute: Attribute, difficulty: number): BaseRoll {
  const roll = rollOf(actor, term("MAGIA.Check.breakFree", RESISTANCE_DICE), {
    kind: "check",
    skill: "breakFree",
    attribute,
  });
  // A snare that hinders rolls of this attribute does not hinder the roll that ends it.
  return { ...roll, purpose: { ...roll.purpose, attribute: "" }, difficulty, plain: true };
}
