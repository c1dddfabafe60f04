// The harness's own promises, on which the other tests rest.
import { BOLT, mage, ogre } from "../support/figures.ts";
import { outcomeOf } from "./support/cards.ts";
import { healthOf } from "./support/state.ts";
import { expect, Table, test } from "./support/table.ts";

const FIGURES = [mage([BOLT]), ogre()];

test.for([
  ["a console error", `console.error("Boom")`, /Boom/],
  ["an exception in a timer", `setTimeout(() => { throw new Error("Boom") })`, /Boom/],
  [
    "an exception in a listener",
    `addEventListener("x", () => { throw new Error("Boom") }); dispatchEvent(new Event("x"))`,
    /Boom/,
  ],
  ["a rejection that nobody handles", `Promise.reject(new Error("Boom"))`, /Boom/],
  ["a fault that is swallowed", `try { game.nothing } catch {}`, /game.nothing is not part/],
  ["a missing file", `fetch("systems/magia/icons/nothing.svg")`, /nothing.svg/],
] as const)("%s fails the test", async ([, code, message]) => {
  const table = await Table.open();
  (await table.join()).evaluate(`${code}; null`);
  const failure = await table.close().catch((error) => error);
  expect(failure.actual.unexpected).toEqual([expect.stringMatching(message)]);
});

test("a fault that was expected and never came fails the test", async () => {
  const table = await Table.open();
  table.expectFault(/Boom/);
  await expect(table.close()).rejects.toThrow(/faults and errors/);
});

test("settling runs short timers, and a long one waits until its time has passed", async ({ table }) => {
  const { setTimeout, setInterval, Date } = (await table.join()).globals;
  const start = Date.now();
  const heard: number[] = [];
  const listen = () => heard.push(Date.now() - start);
  for (const delay of [3000, 50]) setTimeout(listen, delay);
  setInterval(listen, 2000);
  await table.settled();
  expect(heard).toEqual([50]);
  await table.advanceTimers(2949);
  expect(heard).toEqual([50, 2000]);
  await table.advanceTimers(1001);
  expect(heard).toEqual([50, 2000, 3000, 4000]);
});

test("a frozen tab hears nothing and runs no timer, and catches up in order when it thaws", async ({
  table,
}) => {
  const { gm, player } = await table.seat(FIGURES);
  const heard: string[] = [];
  player.globals.Hooks.on("updateActor", ({ name }: any) => heard.push(name));
  player.globals.setTimeout(() => heard.push("timer"), 1000);
  player.freeze();
  for (const name of ["Before", "After"]) {
    await gm.actor("Mage").update({ name });
    await table.advanceTimers(2000);
  }
  expect(heard).toEqual([]);
  await player.thaw();
  expect(heard).toEqual(["Before", "timer", "After"]);
});

test("a cast waits 15 seconds for a frozen keeper, who applies it on thawing", async ({ table }) => {
  const { gm, player } = await table.seat(FIGURES);
  gm.freeze();
  player.dice({ d6: [4, 4] });
  const [card] = await Promise.all([player.cast("Mage", "Bolt", "Ogre"), table.advanceTimers(15_000)]);
  expect(outcomeOf(player, card)).toBe("pending");
  await gm.thaw();
  expect([outcomeOf(player, card), healthOf(player, "Ogre")]).toEqual(["applied", 95]);
});

test("a tab that closes says goodbye, so the user's other tab takes over at once", async ({ table }) => {
  const { player } = await table.seat(FIGURES);
  await (await table.join("gm")).close();
  expect(outcomeOf(player, await player.cast("Mage", "Bolt", "Ogre"))).toBe("applied");
});

test("a card is drawn only when asked for, and then follows its message", async ({ table }) => {
  const { gm, player } = await table.seat(FIGURES);
  const card = await player.cast("Mage", "Bolt", "Ogre");
  expect(player.find(".magia-card").count).toBe(0);
  expect(() => player.card(card)).toThrow(/Draw the card first/);
  expect((await player.draw(card)).state).toBe("applied");
  await gm.press(card, "undo");
  expect(player.card(card).state).toBe("undone");
});

test("writes and bytes are counted", async ({ table }) => {
  const { gm } = await table.seat(FIGURES);
  const before = table.traffic;
  await gm.settle(gm.actor("Mage").update({ name: "ž".repeat(5000) }));
  const after = table.traffic;
  expect(after.writes - before.writes).toBe(1);
  // Two bytes a letter go to the server, and from there to both tabs.
  expect(Math.floor((after.sent - before.sent) / 10_000)).toBe(1);
  expect(Math.floor((after.received - before.received) / 10_000)).toBe(2);
});

test("one seed gives the same ids and dice, and another gives others", async () => {
  async function playWith(seed: number) {
    const table = await Table.open({ seed });
    const { player } = await table.seat(FIGURES);
    const card = await player.cast("Mage", "Bolt", "Ogre");
    const { total } = await new player.globals.Roll("1d1000").evaluate();
    await table.close();
    return [card, total];
  }
  const [first, again, other] = [await playWith(1), await playWith(1), await playWith(2)];
  expect(again).toEqual(first);
  expect(other.filter((value) => first.includes(value))).toEqual([]);
});
