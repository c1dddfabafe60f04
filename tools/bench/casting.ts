import type { Browser, Page } from "@playwright/test";
import type { PageGlobals } from "./globals.ts";
import { type Measure, median, onTable, ratio } from "./table.ts";
import { arena } from "./worlds.ts";

const LATENCY_MS = 100;
const RUNS = 9;

/** From the call until the card says that every target is wounded. */
function timeCast(page: Page, count: number): Promise<number> {
  return page.evaluate(async (count) => {
    const { game, CONFIG } = globalThis as unknown as PageGlobals;
    CONFIG.Dice.randomUniform = () => 0.4;
    const [caster, ...foes] = game.scenes.active.tokens.contents;
    const targets = foes.slice(0, count);
    const before = targets.map(({ actor }) => actor.system.health.value);
    const start = performance.now();
    await game.system.api.cast(caster?.actor.items.contents[0], { targets, dialog: false });
    const time = performance.now() - start;
    if (targets.some(({ actor }, index) => actor.system.health.value === before[index]))
      throw new Error("Not wounded");
    return time;
  }, count);
}

export function measureCasting(browser: Browser): Promise<Measure[]> {
  return onTable(browser, arena({ damage: "1d6" }, 20), async (session) => {
    await session.join("gm", LATENCY_MS);
    const player = await session.join("player1", LATENCY_MS);
    await timeCast(player, 20);
    const [one, twenty]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      one.push(await timeCast(player, 1));
      twenty.push(await timeCast(player, 20));
    }
    const before = session.table.writes.length;
    await timeCast(player, 20);
    const writes = session.table.writes.length - before;
    return [
      ratio(`A cast on 20 targets against 1, at ${LATENCY_MS} ms latency`, median(one), median(twenty), 1.5),
      {
        name: "Writes for a damage spell, beyond one for each actor",
        value: writes - 21,
        unit: "writes",
        limit: { atMost: 2 },
        detail: `${writes} for a caster and 20 targets`,
      },
    ];
  });
}
