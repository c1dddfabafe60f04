import type { Card } from "../../data/card.ts";
import type { SpellData } from "../../data/spell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type CardContext, typeOf } from "../cards/card-type.ts";
import { allowSummoning, findSource, isSummonable } from "../summons/sources.ts";
import { standsIn } from "../targeting/targets.ts";
import { actorAt, tokenAt } from "../world/actors.ts";
import { Refusal } from "../world/refusal.ts";

/** A card may act only for actors that its author owns. */
export function checkAuthor({ author, system }: Card): void {
  const acting = typeOf(system).isByTargets ? system.targets.map(({ actor }) => actor) : [system.actor];
  for (const actor of acting.flatMap((uuid) => actorAt(uuid) ?? [])) {
    if (!author || !actor.testUserPermission(author, "OWNER")) throw new Refusal("MAGIA.Void.notOwner");
  }
}

/** Checks that the facts hold together, and returns the spell among them. */
export function checkSoundness({ system }: Card): SpellData | null {
  let spell: SpellData | null;
  try {
    spell = system.readSpell();
    if (system.grade && !Number.isInteger(system.grade.total)) throw new TypeError("The roll has no total.");
  } catch {
    throw new Refusal("MAGIA.Void.invalid");
  }
  const ruleSet = actorAt(system.actor)?.system.rules.id ?? system.ruleSet;
  const token = tokenAt(system.token);
  const sound =
    ruleSet === system.ruleSet &&
    typeOf(system).id === system.kind &&
    (!token || token.actor?.uuid === system.actor || !actorAt(system.actor)) &&
    Object.values(system.values).every(Number.isInteger) &&
    system.targets.length - Number(system.targets.some(standsIn)) <= (spell?.maxTargets ?? LIMITS.targets) &&
    !spell?.problems.length;
  if (!sound) throw new Refusal("MAGIA.Void.invalid");
  return spell;
}

/** Whether all that a spell summons can be brought in now. `approved` is the GM's word for hidden things. */
export async function canSummon({ facts, spell }: CardContext, approved: string[]): Promise<boolean> {
  if (!spell?.summons.length || !typeOf(facts).landsSpell?.(facts, spell)) return true;
  if (!game.user.isGM) return false;
  const summoner = actorAt(facts.actor);
  for (const summon of spell.summons) {
    const source = await findSource(summon, facts.ruleSet);
    if (!source) throw new Refusal("MAGIA.Void.summons");
    if (!summoner || isSummonable(source, summoner)) continue;
    if (!approved.includes(summon.uuid)) return false;
    await allowSummoning(source);
  }
  return true;
}
