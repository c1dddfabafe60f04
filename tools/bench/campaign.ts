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

/** Seats a GM and a player for a new night, and gives the way to measure each cast after its first. */
async function startNight(session: Session): Promise<() => Promise<Cost>> {
  let sent = 0;
  const count = (page: Page): void =>
    void page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => (sent += Buffer.byteLength(payload))),
    );
  const [gm, player] = [await session.join("gm", 0, count), await session.join("player1", 0, count)];
  const idle = (): Promise<unknown> => Promise.all([gm, player].map(drawn));
  await timeCast(player);
  await idle();
  return async () => {
    const before = sent;
    const time = await timeCast(player);
    await idle();
    return { time, bytes: sent - before };
  };
}

/** The world before its last night: the earlier casts are really made, and copies of a card fill up the chat. */
function afterCampaign(browser: Browser, world: World): Promise<World> {
  return onTable(browser, world, async (session) => {
    const gm = await session.join("gm");
    // Nobody need watch these, and painting them would take most of the time.
    await gm.addStyleTag({ content: "body { display: none !important }" });
    for (let cast = 1; cast < LATE_CAST - 1; cast++) await timeCast(gm);
    const { messages = [], ...played } = session.table.world();
    const copies = Array.from({ length: CARDS - LATE_CAST + 1 }, (_, index) => ({
      ...messages[0],
      _id: `oldCard${String(index).padStart(9, "0")}`,
    }));
    // Its tabs have gone, and so must their claim to lead.
    return { ...played, users: world.users, messages: [...copies, ...messages] };
  });
}

/** The two worlds take turns, so that whatever else the machine is doing slows both alike. */
export async function measureCampaign(browser: Browser): Promise<Measure[]> {
  const world = arena({ damage: "1d6" }, 1);
  const [early, late]: [Cost[], Cost[]] = [[], []];
  await onTable(browser, await afterCampaign(browser, world), async (long) => {
    const castLate = await startNight(long);
    await onTable(browser, world, async (fresh) => {
      const castEarly = await startNight(fresh);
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
