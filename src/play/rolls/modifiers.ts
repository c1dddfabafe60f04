import type { MagiaActor } from "../../data/actor.ts";
import { applyModifiers, type BaseRoll, type RollModifier } from "../../rules/modifiers.ts";
import { Registry } from "../../rules/registry.ts";
import { type RollSpec, term } from "../../rules/roll.ts";
import { type Choices, countOf, optionsFor } from "./options.ts";

/** What a character's state adds to some of their rolls, such as a wound or a blessing. */
export interface Modifier extends RollModifier<MagiaActor> {
  id: string;
}

export const modifiers = new Registry<Modifier>();

/** A roll with all that the actor's state and the user's choices add to it. */
export function rollOf(actor: MagiaActor, base: BaseRoll, choices: Choices = {}): RollSpec {
  const ruleSet = actor.system.rules.id;
  const options = optionsFor(ruleSet, base.purpose);
  const chosen = options.flatMap((option): RollModifier<MagiaActor>[] => {
    const { modifier } = option;
    const count = countOf(option, choices);
    return modifier && count
      ? [{ to: modifier.to, terms: () => [term(modifier.label, modifier.amount(count))] }]
      : [];
  });
  const roll = applyModifiers(base, [...modifiers.of(ruleSet), ...chosen], actor);
  return options.reduce(
    (adjusted, option) => option.adjust?.(adjusted, choices[option.id] ?? null) ?? adjusted,
    roll,
  );
}
