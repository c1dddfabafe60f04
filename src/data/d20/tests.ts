import { attackTerms, attributeTerm } from "../../rules/d20/roll.ts";
import { isShipped, specialisationKey } from "../../rules/d20/specialisations.ts";
import { isAttribute } from "../../rules/d20/values.ts";
import { counting, makeTest, type Term, term, type Test } from "../../rules/test.ts";
import type { Strike } from "../actor.ts";
import type { Choices } from "../choices.ts";
import type { D20Actor } from "./actor.ts";
import type { D20Weapon } from "./items.ts";
import type { D20Spell } from "./spell.ts";

function rollOf(terms: Term[], choices: Choices): Test {
  const bonus = [...terms, ...counting(term("MAGIA.Term.bonus", choices.bonus))];
  return makeTest({ bonus, difficulty: choices.difficulty, plain: true });
}

/** The actor's points in a specialisation, however either name was typed. */
function specialisationTerm(actor: D20Actor, name: string): Term {
  const key = specialisationKey(name);
  const own = key ? actor.specialisations.find((each) => specialisationKey(each.name) === key) : undefined;
  if (isShipped(key)) return term(`MAGIA.Specialisation.${key}`, own?.points ?? 0);
  return term("MAGIA.Term.specialisation", own?.points ?? 0, own?.name);
}

/** D2 to D5. Summoning rolls as ranged, and only an attack has to hit. */
export function spellTest(actor: D20Actor, spell: D20Spell, choices: Choices): Test {
  const delivery = spell.category === "summoning" ? "ranged" : spell.delivery;
  const points = specialisationTerm(actor, spell.specialisation);
  const terms = [
    ...attackTerms(actor.attributes, spell.attribute, delivery, points),
    ...actor.bonusTerms("attack"),
  ];
  const attacks = spell.category === "attack";
  return {
    ...rollOf(terms, choices),
    difficulty: choices.difficulty ?? spell.difficulty,
    against: attacks ? "defence" : null,
    save: attacks && spell.psychic ? spell.attribute : null,
    halves: spell.psychic === "half",
    ignoresArmour: spell.ignoresArmour,
  };
}

/** Sila adds to the damage of ranged weapons too. */
export function strike(actor: D20Actor, weapon: D20Weapon, choices: Choices): Strike {
  const terms = [
    attributeTerm(actor.attributes, weapon.ranged ? "dex" : "str"),
    ...counting(specialisationTerm(actor, weapon.specialisation)),
    ...actor.bonusTerms("attack"),
  ];
  const damage = `${weapon.damage || 0}+@str`;
  return { test: { ...rollOf(terms, choices), against: "defence" }, damage, boost: "", maxBoosts: 0 };
}

export function skillTest(actor: D20Actor, key: string, choices: Choices): Test | null {
  if (isAttribute(key)) return rollOf([attributeTerm(actor.attributes, key)], choices);
  const skill = actor.skills[Number(key)];
  if (!skill) return null;
  const points = term("MAGIA.Term.skill", skill.points, skill.name);
  return rollOf([points, attributeTerm(actor.attributes, skill.attribute)], choices);
}

/** D8: the skill's points, one attribute and any bonuses. */
export function concentrationTest(actor: D20Actor, difficulty: number, choices: Choices): Test {
  const { points, attribute } = actor.concentration;
  const terms = [
    term("MAGIA.Check.concentration", points),
    attributeTerm(actor.attributes, attribute),
    ...actor.bonusTerms("concentration"),
  ];
  return { ...rollOf(terms, choices), difficulty };
}
