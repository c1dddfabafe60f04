import { at, orc, wizard } from "../../support/figures.ts";
import { addWall, pixelsAt, squareOf } from "../support/map.ts";
import { expect, test } from "../support/table.ts";

const FIGURES = [wizard([], at(0, 0)), orc("Orc", {}, at(4, 0))];

test("a player sees through their token, and not past a closed door", async ({ table }) => {
  const { gm, player } = await table.seat(FIGURES);
  const seen = () => [gm, player].map((tab) => tab.token("Orc").object.isVisible);
  const { id } = await addWall(gm, [2, -5, 2, 5], { door: 1 });
  expect(seen()).toEqual([true, false]);
  await player.settle(player.game.scenes.active.walls.get(id).update({ ds: 1 }));
  expect(seen()).toEqual([true, true]);
  await gm.settle(gm.token("Wizard").update({ "sight.enabled": false }));
  expect(seen()).toEqual([true, false]);
  await gm.settle(gm.game.scenes.active.update({ tokenVision: false }));
  expect(seen()).toEqual([true, true]);
});

test("every tab hears a drag with its waypoints, while the prepared position lags", async ({ table }) => {
  const { gm, player } = await table.seat(FIGURES);
  const heard: unknown[] = [];
  for (const tab of [gm, player])
    tab.globals.Hooks.on("moveToken", (token: any, { origin, passed }: any) =>
      heard.push([origin, ...passed.waypoints, token].map((place) => squareOf(tab, place).join())),
    );
  await player.drag("Wizard", [0, 2], [3, 2]);
  expect(heard).toEqual(Array(2).fill(["0,0", "0,2", "3,2", "0,0"]));
  expect(squareOf(gm, gm.token("Wizard")._source)).toEqual([3, 2]);
  await table.advanceTimers(1000);
  expect(squareOf(gm, gm.token("Wizard"))).toEqual([3, 2]);
});

test("a wall stops a drag, but not an update", async ({ table }) => {
  const { gm, player } = await table.seat(FIGURES);
  await addWall(gm, [2, -5, 2, 5]);
  await player.drag("Wizard", [1, 0], [3, 0]);
  expect(squareOf(gm, gm.token("Wizard")._source)).toEqual([1, 0]);
  await player.settle(player.token("Wizard").update(pixelsAt(player, 3, 0)));
  expect(squareOf(gm, gm.token("Wizard")._source)).toEqual([3, 0]);
});
