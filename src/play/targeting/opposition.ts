import type { MagiaActor } from "../../data/actor.ts";
import type { Opposition, RollSpec } from "../../rules/roll.ts";

/** What a target opposes to a roll. `modifier` is added to its defence for this roll only. */
export function oppositionOf(target: MagiaActor, roll: RollSpec, modifier: number): Opposition {
  const opposition = target.system.opposition(roll);
  return opposition.defence === null ? opposition : { ...opposition, defence: opposition.defence + modifier };
}
