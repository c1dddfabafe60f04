import { type ActorData, isActor } from "../data/actor.ts";
import { holderOf } from "../play/summons/holders.ts";

type Fighter = Combatant.Implementation;

function systemOf(combatant: Fighter): ActorData | null {
  const actor: unknown = combatant.actor;
  return isActor(actor) ? actor.system : null;
}

/** A summoned creature sorts as its summoner does, and then after it. */
function leaderOf(combatant: Fighter): Fighter {
  const summoner = combatant.token && holderOf(combatant.token)?.parent?.uuid;
  const leader = summoner && combatant.parent?.combatants.find(({ actor }) => actor?.uuid === summoner);
  return leader || combatant;
}

function rank(combatant: Fighter): number[] {
  return [combatant.initiative ?? -Infinity, ...(systemOf(combatant)?.initiative.tieBreaks ?? [])];
}

function compareIds(a: Fighter, b: Fighter): number {
  return (a.id ?? "") > (b.id ?? "") ? 1 : -1;
}

export class CombatDocument<SubType extends Combat.SubType> extends Combat<SubType> {
  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Fighter, b: Fighter): number {
    const [first, second] = [leaderOf(a), leaderOf(b)];
    if (first === second) return Number(b === second) - Number(a === first) || compareIds(a, b);
    const [ours, theirs] = [rank(first), rank(second)];
    for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
      const [left = -Infinity, right = -Infinity] = [ours[index], theirs[index]];
      if (left !== right) return left > right ? -1 : 1;
    }
    return compareIds(first, second);
  }

  /** A round takes 5 or 6 seconds by the combatants' rule set; the longer if both are there. */
  override getTimeDelta(fromRound: number, _fromTurn: number | null, toRound: number): number {
    const seconds = Math.max(0, ...this.combatants.map((each) => systemOf(each)?.rules.roundSeconds ?? 0));
    return (Math.max(1, toRound) - Math.max(1, fromRound)) * seconds;
  }
}

export class CombatantDocument<SubType extends Combatant.SubType> extends Combatant<SubType> {
  protected override _getInitiativeFormula(): string {
    return systemOf(this)?.initiative.formula ?? "1d20";
  }
}
