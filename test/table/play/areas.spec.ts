import type { Page } from "@playwright/test";
import { d20Spell, mage, ogre, orc, wizard, ysystemSpell } from "../../support/figures.ts";
import { drawn, target, token } from "../support/page.ts";
import { play, stage } from "../support/play.ts";
import { cancelRoll, rollDialog, submit, targetNames, use } from "../support/rolls.ts";
import { say, SK } from "../support/slovak.ts";
import { expectHealth } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

/** In squares of 1.5 m, from the caster. */
const PLACES = { Behind: [-1, 0], Friend: [1, 0], A: [4, 0], B: [6, 0], C: [4, 2], D: [3, 1], E: [1, 2] };
const at = ([x = 0, y = 0]: number[], hidden = false) => ({ tokens: [{ x: x + 2, y: y + 2, hidden }] });

const AREAS = [
  { shape: "circle", origin: "caster", size: 3, aim: null, inside: ["Behind", "Friend"] },
  { shape: "circle", origin: "target", size: 3, aim: "A", inside: ["A", "B", "C", "D"] },
  { shape: "circle", origin: "point", size: 1.8, aim: [1, 1], inside: ["Friend", "E"] },
  { shape: "cone", origin: "caster", size: 6, aim: "A", inside: ["Friend", "A", "D"] },
  { shape: "cone", origin: "target", size: 3, aim: "A", inside: ["A", "B"] },
  { shape: "cone", origin: "point", size: 6.6, aim: [2, 1], inside: ["C", "D"] },
  { shape: "line", origin: "caster", size: 9, aim: "A", inside: ["Friend", "A", "B"] },
  { shape: "line", origin: "target", size: 4.5, aim: "Friend", inside: ["Friend", "A"] },
  { shape: "line", origin: "point", size: 3, aim: [3, 0], inside: ["A"] },
];

const RULE_SETS = {
  d20: {
    caster: wizard,
    foe: orc,
    spell: d20Spell,
    more: { delivery: "area" },
    health: 40,
    roll: { d20: [15] },
  },
  Ysystem: {
    caster: mage,
    foe: ogre,
    spell: ysystemSpell,
    more: { against: "agility" },
    health: 100,
    roll: { d6: [4, 5] },
  },
};

function field(gm: Page, { caster, foe, spell, more }: (typeof RULE_SETS)[keyof typeof RULE_SETS]) {
  const spells = AREAS.map(({ shape, origin, size }) =>
    spell(`${shape} ${origin}`, { ...more, damage: "5", range: 4.5, area: { shape, origin, size } }),
  );
  return stage(
    gm,
    caster(spells, { name: "Caster", ...at([0, 0]) }),
    ...Object.entries(PLACES).map(([name, place]) => foe(name, {}, at(place))),
    foe("Lurker", {}, at([5, 0], true)),
  );
}

/** The shape and the length in metres of each template (v13) or region (v14). */
const drawings = (page: Page, generation: number) =>
  play(
    page,
    ({ game }, generation) => {
      const scene = game.scenes.active;
      const found =
        generation === 13
          ? scene.templates.map(({ t, distance }: any) => [t === "ray" ? "line" : t, distance])
          : scene.regions.map(({ shapes: [it] }: any) => [it.type, (it.radius ?? it.length) * 0.015]);
      return found.map(([shape, metres]: any) => `${shape} ${Number(metres.toFixed(2))}`);
    },
    generation,
  );

/** The event is sent straight to the board, since the dialog may cover the point. */
async function clickPoint(page: Page, [x = 0, y = 0]: number[]) {
  await rollDialog(page).locator('[data-action="point"]').click();
  const centre = async (name: string) => {
    const box = (await token(page, name).boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const from = await centre("Caster");
  const square = (await centre("Friend")).x - from.x;
  const point = { clientX: from.x + x * square, clientY: from.y + y * square };
  await page.locator("#board").dispatchEvent("pointerdown", { ...point, button: 0 });
}

for (const [name, rules] of Object.entries(RULE_SETS)) {
  test(`${name}: each shape and origin picks the tokens inside, is drawn, and is cleared`, async ({
    table,
    generation,
  }) => {
    test.slow();
    const gm = await table.join("gm", SK);
    await field(gm, rules);
    const player = await table.join("player1", SK);

    for (const { shape, origin, size, aim, inside } of AREAS) {
      await test.step(`${shape} from the ${origin}`, async () => {
        await target(player, ...(typeof aim === "string" ? [aim] : []));
        await play(
          player,
          ({ api, item }, spell) => void api.use(item("Caster", spell)),
          `${shape} ${origin}`,
        );
        if (Array.isArray(aim)) await clickPoint(player, aim);
        await expect(targetNames(player)).toHaveText(inside);
        await expect.poll(() => drawings(gm, generation)).toEqual([`${shape} ${size}`]);
        await cancelRoll(player);
        await expect.poll(() => drawings(gm, generation)).toEqual([]);
      });
    }

    await test.step("range only warns, and whoever is unticked is spared", async () => {
      const dialog = await use(player, "Caster", "circle target", "A");
      await expect(dialog).toContainText(say("Roll.beyondRange", { name: say("Roll.theArea"), metres: 6 }));
      await dialog.getByRole("checkbox", { name: "B", exact: true }).uncheck();
      await submit(player, "cast", rules.roll);
      const [hurt, whole] = [rules.health - 5, rules.health];
      await expectHealth(gm, { A: hurt, B: whole, C: hurt, D: hurt, E: whole, Friend: whole });
      await expect.poll(() => drawings(gm, generation)).toEqual([]);
    });

    await test.step("Escape ends the picking of a point only, and a private roll is not drawn", async () => {
      const dialog = await use(player, "Caster", "circle point", "A");
      await dialog.locator('[data-action="point"]').click();
      await player.keyboard.press("Escape");
      await expect.poll(() => drawings(gm, generation)).toEqual(["circle 1.8"]);
      await dialog.getByLabel(say("Roll.mode")).selectOption("gm");
      await expect.poll(() => drawings(gm, generation)).toEqual([]);
      await expect(targetNames(player)).toHaveText(["A"]);
      await cancelRoll(player);
    });

    await test.step("a drawing does not outlast a reload with the dialog open", async () => {
      await use(player, "Caster", "circle caster");
      await expect.poll(() => drawings(gm, generation)).toEqual(["circle 3"]);
      await table.reload(player);
      await expect.poll(() => drawings(gm, generation)).toEqual([]);
    });
  });
}

test("with the canvas off, an area is aimed from the dialog's list", async ({ table, generation }) => {
  const gm = await table.join("gm", { ...SK, canvas: false });
  await field(gm, RULE_SETS.d20);
  const player = await table.join("player1", { ...SK, canvas: false });
  const dialog = await use(player, "Caster", "circle point");
  await expect(dialog.locator('[data-action="point"]')).toHaveCount(0);
  await expect(dialog.locator("option", { hasText: "Lurker" })).toHaveCount(0);
  await dialog.getByLabel(say("Roll.addTarget")).selectOption({ label: "Friend" });
  await expect(targetNames(player)).toHaveText(["Caster", "Friend"]);
  await drawn(player);
  await dialog.getByRole("checkbox", { name: "Caster" }).uncheck();
  await submit(player, "cast", { d20: [15] });
  await expectHealth(gm, { Caster: 30, Friend: 35, Behind: 40 });
  await expect.poll(() => drawings(gm, generation)).toEqual([]);
});
