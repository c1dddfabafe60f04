import { type Being, isBeing } from "../data/actor.ts";
import type { Card } from "../data/card.ts";
import { iconPath } from "../foundry/effects.ts";
import { selectedMode } from "../foundry/modes.ts";
import { LIMITS } from "../rules/limits.ts";
import type { PoolName } from "../rules/pools.ts";
import { UNIT_SECONDS } from "../rules/time.ts";
import { afterSleep } from "../rules/ysystem/power.ts";
import { allBeings, requireOwned } from "./actors.ts";
import { runClock } from "./clock/clock.ts";
import { followUp } from "./conditions.ts";
import { postCard } from "./post.ts";
import { inTurn } from "./queue.ts";
import { Refusal, requireGM } from "./refusal.ts";
import { asTarget, cardTarget } from "./targets.ts";
import { ownWrite } from "./writes.ts";

/** The characters that players own or, while none is handed out yet, every character. */
export function party(): Being[] {
  const actors: unknown[] = game.actors.contents;
  const characters = actors.filter(isBeing).filter(({ system }) => system.isCharacter);
  const played = characters.filter((actor) => actor.hasPlayerOwner);
  return played.length > 0 ? played : characters;
}

/** The Power that would come back. */
export function sleepGain({ system }: Being, hours: number): number {
  const power = system.pools.power;
  return power ? afterSleep(power.value, power.max, hours) - power.value : 0;
}

export async function passTime(seconds: number): Promise<void> {
  requireGM();
  if (!(seconds > 0 && seconds <= LIMITS.seconds)) throw new Refusal("MAGIA.Problem.time");
  await game.time.advance(Math.round(seconds));
  await runClock();
}

/** Y8. Only a GM's `passTime` moves the clock, and then once for all the sleepers. */
export async function sleep(
  actors: Being[],
  hours: number,
  options: { passTime?: boolean } = {},
): Promise<Card | null> {
  if (!(typeof hours === "number" && hours > 0 && hours <= LIMITS.modifier))
    throw new Refusal("MAGIA.Refusal.hours", LIMITS);
  const sleepers = [...new Set(actors)].map(requireOwned).filter(({ system }) => system.pools.power);
  if (actors.length === 0) throw new Refusal("MAGIA.Refusal.noActor");
  if (options.passTime && game.user.isGM) await passTime(hours * UNIT_SECONDS.hours);
  const targets = sleepers.map(asTarget).map(cardTarget);
  return postCard(null, { kind: "sleep", img: iconPath("deed-sleep"), hours, targets, mode: selectedMode() });
}

/** Refills some pools and forgets what counts once a night, for PNJ and unlinked tokens too. */
async function refresh(pools: PoolName[]): Promise<void> {
  requireGM();
  const renew = async (actor: Being): Promise<void> => {
    const system: Record<string, unknown> = {};
    for (const name of pools) {
      const pool = actor.system.pools[name];
      if (pool && pool.value !== pool.max) system[name] = { value: pool.max };
    }
    const marks = actor.system.marks.filter((mark) => mark.startsWith("round:"));
    if (marks.length < actor.system.marks.length) system.marks = marks;
    if (Object.keys(system).length === 0) return;
    await inTurn(actor.uuid, () => actor.update({ system }, ownWrite()));
    await followUp(actor);
  };
  await Promise.all(allBeings().map(renew));
}

export function newNight(): Promise<void> {
  return refresh(["feats"]);
}

/** Y5: a caster starts each adventure with all their Power. */
export function newAdventure(): Promise<void> {
  return refresh(["feats", "power"]);
}
