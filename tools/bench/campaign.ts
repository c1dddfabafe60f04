import type { Browser, Page } from "@playwright/test";
import type { World } from "../../practice/server/index.ts";
import type { PageGlobals } from "./globals.ts";
import { type Measure, median, onTable, ratio, type Session } from "./table.ts";
import { arena } from "./worlds.ts";

const LATE_CAST = 500;
const CARDS = 2000;
const RUNS = 15;

interface Cost {
  time: number;
  bytes: number;
}

/** From the call until the card says that the target is wounded. */
function timeCast(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const { game, CONFIG } = globalThis as unknown as PageGlobals;
    CONFIG.Dice.randomUniform = () => 0.4;
    const [caster, foe] = game.scenes.active.tokens.contents;
    const before = foe?.actor.system.health.value;
    const start = performance.now();
    await game.system.api.cast(caster?.actor.items.contents[0], { targets: [foe], dialog: false });
    const time = performance.now() - start;
    if (foe?.actor.system.health.value === before) throw new Error("Not wounded");
    return time;
  });
}

/** Once a page has drawn twice, it has nothing left to do for the last cast. */
function drawn(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Seats a GM and a player, has the player cast some times, and gives the way to measure each further cast. */
async function afterCasts(session: Session, casts: number): Promise<() => Promise<Cost>> {
  let sent = 0;
  const count = (page: Page): void =>
    void page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => (sent += Buffer.byteLength(payload))),
    );
  const [gm, player] = [await session.join("gm", 0, count), await session.join("player1", 0, count)];
  const idle = (): Promise<unknown> => Promise.all([gm, player].map(drawn));
  for (let cast = 0; cast < casts; cast++) await timeCast(player);
  await idle();
  return async () => {
    const before = sent;
    const time = await timeCast(player);
    await idle();
    return { time, bytes: sent - before };
  };
}

/** The same world, with as many copies of a real card as bring the chat to its size by the late cast. */
async function withOldCards(browser: Browser, world: World): Promise<World> {
  const card = await onTable(browser, world, async (session) => {
    const gm = await session.join("gm");
    await timeCast(gm);
    return gm.evaluate(() => (globalThis as unknown as PageGlobals).game.messages.contents[0]?.toObject());
  });
  const messages = Array.from({ length: CARDS - LATE_CAST + 1 }, (_, index) => ({
    ...card,
    _id: `oldCard${String(index).padStart(9, "0")}`,
  }));
  return { ...world, messages };
}

/** The two worlds take turns, so that whatever else the machine is doing slows both alike. */
export async function measureCampaign(browser: Browser): Promise<Measure[]> {
  const world = arena({ damage: "1d6" }, 1);
  const [early, late]: [Cost[], Cost[]] = [[], []];
  await onTable(browser, await withOldCards(browser, world), async (long) => {
    const castLate = await afterCasts(long, LATE_CAST - 1);
    await onTable(browser, world, async (fresh) => {
      const castEarly = await afterCasts(fresh, 1);
      for (let run = 0; run < RUNS; run++) {
        early.push(await castEarly());
        late.push(await castLate());
      }
    });
  });
  const kilobytes = ([first]: Cost[]): number => (first?.bytes ?? NaN) / 1000;
  const time = (costs: Cost[]): number => median(costs.map((cost) => cost.time));
  const name = `Cast ${LATE_CAST} against cast 2`;
  return [
    ratio(`${name}, in bytes sent`, kilobytes(early), kilobytes(late), 1.2, "kB"),
    ratio(`${name}, in time, with ${CARDS.toLocaleString("en")} cards`, time(early), time(late), 1.5),
  ];
}
