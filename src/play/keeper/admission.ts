import type { Card } from "../../data/card.ts";
import type { SpellData } from "../../data/spell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { beingAt, tokenAt } from "../actors.ts";
import { succeeds } from "../deeds/rolls.ts";
import { Refusal } from "../refusal.ts";
import { allowSummoning, findSource, isSummonable } from "../summon-sources.ts";

/** A card may act only for actors that its author owns: whoever acts, or each sleeper. */
export function checkAuthor({ author, system }: Card): void {
  const acting = system.kind === "sleep" ? system.targets.map(({ actor }) => actor) : [system.actor];
  for (const actor of acting.flatMap((uuid) => beingAt(uuid) ?? [])) {
    if (!author || !actor.testUserPermission(author, "OWNER")) throw new Refusal("MAGIA.Void.notOwner");
  }
}

/** Checks that the facts hold together, and returns the spell among them. */
export function checkFacts({ system }: Card): SpellData | null {
  let spell: SpellData | null;
  try {
    spell = system.readSpell();
    if (system.grade && !Number.isInteger(system.grade.total)) throw new TypeError("The roll has no total.");
  } catch {
    throw new Refusal("MAGIA.Void.invalid");
  }
  const ruleSet = beingAt(system.actor)?.system.rules.id ?? system.ruleSet;
  const token = tokenAt(system.token);
  const sound =
    ruleSet === system.ruleSet &&
    (!token || token.actor?.uuid === system.actor || !beingAt(system.actor)) &&
    Object.values(system.values).every(Number.isInteger) &&
    system.targets.length <= (spell?.maxTargets ?? LIMITS.targets) &&
    !spell?.problems.length;
  if (!sound) throw new Refusal("MAGIA.Void.invalid");
  return spell;
}

/** Whether all that a spell summons can be brought in now. `approved` is the GM's word for hidden things. */
export async function canSummon(
  { system }: Card,
  spell: SpellData | null,
  approved: string[],
): Promise<boolean> {
  const lands =
    system.kind === "dose" || (system.kind === "cast" && !spell?.traits.brews && succeeds(system));
  if (!spell?.summons.length || !lands) return true;
  if (!game.user.isGM) return false;
  const summoner = beingAt(system.actor);
  for (const summon of spell.summons) {
    const source = await findSource(summon, system.ruleSet);
    if (!source) throw new Refusal("MAGIA.Void.summons");
    if (!summoner || isSummonable(source, summoner)) continue;
    if (!approved.includes(summon.uuid)) return false;
    await allowSummoning(source);
  }
  return true;
}
