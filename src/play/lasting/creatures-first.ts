import type { MagiaActor } from "../../data/actor.ts";

/**
 * Does a job for each of some actors, side by side, and throws the first failure when all are done. Summoned creatures go
 * before the rest, since their summoner's job may send them away.
 */
export async function creaturesFirst(jobs: [actor: MagiaActor, job: () => Promise<void>][]): Promise<void> {
  const creatures = jobs.filter(([{ token }]) => token?.flags.magia?.summoned);
  const results: PromiseSettledResult<void>[] = [];
  for (const group of [creatures, jobs.filter((each) => !creatures.includes(each))])
    results.push(...(await Promise.allSettled(group.map(([, job]) => job()))));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
