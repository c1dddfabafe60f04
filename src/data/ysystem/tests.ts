import { counting, makeTest, type Term, term, type Test } from "../../rules/test.ts";
import { encumbrance, helpTerms, poolTerms } from "../../rules/ysystem/pool.ts";
import { type Skill, SKILLS } from "../../rules/ysystem/skills.ts";
import type { Attribute } from "../../rules/ysystem/values.ts";
import { weaponDamage, WEAPONS } from "../../rules/ysystem/weapons.ts";
import { RESISTANCE_DICE } from "../../rules/ysystem/wounds.ts";
import type { Strike } from "../actor.ts";
import type { Choices } from "../choices.ts";
import type { Check } from "../state.ts";
import type { YsystemActor } from "./actor.ts";
import type { YsystemWeapon } from "./items.ts";
import type { YsystemSpell } from "./spell.ts";

function rollOf(actor: YsystemActor, skill: Term, attribute: Attribute, choices: Choices): Test {
  const gained = poolTerms({ ...choices, health: actor.health.value, dizzy: actor.isDizzy });
  return makeTest({
    dice: [skill, ...gained, ...actor.bonusTerms("dice")],
    bonus: [
      term(`MAGIA.Attribute.${attribute}`, actor.attributes[attribute]),
      ...helpTerms(choices.profession, choices.helpers),
      ...counting(term("MAGIA.Term.bonus", choices.bonus)),
    ],
  });
}

/** Y3. Armour does not hinder casting. */
export function spellTest(actor: YsystemActor, spell: YsystemSpell, choices: Choices): Test {
  const skill = term(`MAGIA.CastingSkill.${actor.casting.skill}`, actor.casting.dice);
  const { difficulty, against, ignoresArmour } = spell;
  return { ...rollOf(actor, skill, spell.attribute, choices), difficulty, against, ignoresArmour };
}

export function skillTest(actor: YsystemActor, skill: Skill, choices: Choices): Test {
  const [attribute, against] = SKILLS[skill];
  const test = rollOf(actor, term(`MAGIA.Skill.${skill}`, actor.skills[skill]), attribute, choices);
  if (attribute === "des" || attribute === "fue") {
    const hindrance = encumbrance(actor.worn("armour"), actor.worn("shield"));
    test.bonus.push(...counting(term("MAGIA.Term.encumbrance", -hindrance)));
  }
  return { ...test, against, difficulty: choices.difficulty };
}

export function strike(actor: YsystemActor, weapon: YsystemWeapon, choices: Choices): Strike {
  const { skill, feats } = WEAPONS[weapon.kind];
  return {
    test: skillTest(actor, skill, choices),
    damage: String(Math.max(0, weaponDamage(weapon.kind, actor.attributes) + weapon.damageBonus)),
    boost: "1d6x",
    maxBoosts: feats,
  };
}

/** Wounds count against Resistencia física only. Neither has criticals or fumbles. */
export function resistanceTest(actor: YsystemActor, check: Check, { extraDice, bonus }: Choices): Test {
  const health = check.kind === "physical" ? actor.health.value : undefined;
  return makeTest({
    dice: [
      term(`MAGIA.Check.${check.kind}`, RESISTANCE_DICE),
      ...poolTerms({ health, dizzy: actor.isDizzy, extraDice }),
      ...actor.bonusTerms("dice"),
    ],
    bonus: counting(term("MAGIA.Term.bonus", bonus)),
    difficulty: check.difficulty,
    plain: true,
  });
}
