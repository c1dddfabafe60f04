// What holds after every move, whichever law is being played.
import type { Tab } from "../../support/tab.ts";
import { expect } from "../../support/table.ts";
import { tokensAt } from "./world.ts";

function strayPools({ system }: any): string[] {
  const isWithin = (name: string, { value, max }: any) =>
    Number.isInteger(value) && value >= 0 && (name === "feats" || value <= max);
  return Object.entries<any>(system.pools)
    .filter(([name, pool]) => !isWithin(name, pool))
    .map(([name, { value, max }]) => `${name} is ${value} of ${max}`);
}

/** The running spells that should have ended, or dealt a turn, by now. In a fight the clock does not count. */
function overdue(gm: Tab, { effects, system }: any): string[] {
  const now = gm.game.time.worldTime;
  const { effectKinds } = gm.globals.internals;
  const isLate = ({ timer, dealt, changes }: any) =>
    timer.endsAt <= now ||
    (changes.some(({ kind }: any) => effectKinds.get(system.rules.id, kind).eachTurn) &&
      dealt.time + timer.roundSeconds <= now);
  return [...effects]
    .filter(({ flags }) => !gm.game.combat && flags.magia?.lasting?.timer && isLate(flags.magia.lasting))
    .map(({ name }) => `${name} is overdue`);
}

/** The statuses that follow from the numbers are shown, and no others. */
function wrongConditions({ effects, system }: any): string[] {
  const shown = [...effects].flatMap(({ flags }) => flags.magia?.condition ?? []).sort();
  const wanted = [
    ...system.conditions,
    ...(system.activeCasting?.secret === false ? ["casting"] : []),
  ].sort();
  return String(shown) === String(wanted) ? [] : [`it shows [${shown}] and is [${wanted}]`];
}

export function expectSound(gm: Tab) {
  const faults = tokensAt(gm).flatMap(({ name, actor }) =>
    [...strayPools(actor), ...overdue(gm, actor), ...wrongConditions(actor)].map(
      (fault) => `${name}: ${fault}`,
    ),
  );
  expect(faults).toEqual([]);
}
