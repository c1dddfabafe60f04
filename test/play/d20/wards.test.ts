// Defensive spells, and dispelling them.
import { d20Armour, d20Spell, DART, DISPEL, orc, ward, wizard } from "../../support/figures.ts";
import { chance, submit, targetNames, use } from "../support/rolls.ts";
import { closeWindow, figure, openSheet } from "../support/sheets.ts";
import { expectRefusal, say, SLOVAK } from "../support/slovak.ts";
import { effectsOf, expectHealth } from "../support/state.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "../support/table.ts";
import { advanceTime, setBar } from "../support/world.ts";

function castWith(tab: Tab, face: number, caster: string, spell: string, ...targets: string[]) {
  tab.dice({ d20: [face] });
  return tab.cast(caster, spell, ...targets);
}

test("each kind of ward changes its number, by touch, at range and over an area", async ({ table }) => {
  const gm = await table.join("gm", SLOVAK);
  const spells = [
    ward("Shell", { defence: "+3" }, { delivery: "touch" }),
    ward("Skin", { defence: "+1", absorb: "+3" }),
    ward("Wits", { int: "+4", con: "+2" }),
    ward("Calm", { save: "+2", concentration: "+3" }),
    ward("Hard", { attack: "+2" }, { difficulty: 15 }),
    d20Spell("Mend", { category: "defensive", healing: "1d8+@int" }),
    ward(
      "Dome",
      { defence: "+2" },
      { delivery: "area", area: { shape: "circle", size: 2, origin: "caster" } },
    ),
  ];
  await gm.stage(wizard(spells), wizard([], { name: "Ally" }), orc("Orc", {}, { items: [DART] }));
  const [caster, ally] = [gm.actor("Wizard"), gm.actor("Ally")];

  // A natural 1 works, a touch adds sila, and with no target it lands on its caster.
  expect(gm.card(await castWith(gm, 1, "Wizard", "Shell")).total).toBe("3");
  await gm.cast("Wizard", "Shell");
  expect(caster.system.defence).toBe(13);
  expect(gm.card(await castWith(gm, 1, "Wizard", "Skin")).total).toBe("6");
  expect(caster.system.defence).toBe(14);

  expect(gm.card(await castWith(gm, 14, "Orc", "Dart", "Wizard")).result("Wizard")).toBe(say("Result.miss"));
  const dart = await castWith(gm, 15, "Orc", "Dart", "Wizard");
  expect(gm.card(dart).line("Wizard").text).toContain(say("Card.soaked", { n: 3 }));
  expectHealth(gm, { Wizard: 29 });

  await gm.cast("Wizard", "Wits", "Ally");
  await gm.cast("Wizard", "Calm", "Ally");
  const sheet = await openSheet(gm, "Ally");
  expect(figure(sheet, "save-int")).toBe("19"); // 10 + 5 + 2 + 2
  expect(figure(sheet, "save-wis")).toBe("14");
  expect(figure(sheet, "concentration")).toContain("+7"); // 2 + 2 + 3
  await closeWindow(sheet);

  await castWith(gm, 10, "Wizard", "Hard", "Ally");
  expect(ally.system.bonuses.attack).toBe(0);
  await castWith(gm, 11, "Wizard", "Hard", "Ally");
  expect(ally.system.bonuses.attack).toBe(2);

  await setBar(gm, "Ally", 0);
  expect(effectsOf(gm, "Ally")).toContain(say("Status.unconscious"));
  gm.dice({ d20: [1], d8: [5] });
  await gm.cast("Wizard", "Mend", "Ally", "Wizard");
  expectHealth(gm, { Ally: 8, Wizard: 30 });
  expect(effectsOf(gm, "Ally")).not.toContain(say("Status.unconscious"));

  await use(gm, "Wizard", "Dome");
  expect(targetNames(gm)).toEqual(["Wizard", "Ally"]);
  await submit(gm, "cast");
  expect(caster.system.defence).toBe(16);
  expect(ally.system.defence).toBe(12);

  await advanceTime(gm, 600);
  expect(caster.system.defence).toBe(10);
  expect(ally.system.attributes.int).toBe(17);
});

test("dispelling ends the chosen effect if its number is exceeded, and an undo brings it back", async ({
  table,
}) => {
  const hexes = [ward("Weak", { str: "-2" }), ward("Strong", { defence: "-3" })];
  const { gm, player } = await table.seat([wizard([DISPEL]), orc("Orc", {}, { items: hexes })], SLOVAK);
  const victim = player.actor("Wizard");
  expect(await player.cast("Wizard", "Dispel", "Orc")).toBeNull();
  expectRefusal(player, "nothingToDispel");
  await castWith(gm, 10, "Orc", "Weak", "Wizard");
  await castWith(gm, 20, "Orc", "Strong", "Wizard");
  expect(victim.system.defence).toBe(7);

  const dispelWeak = async (face: number) => {
    const effect = (await use(player, "Wizard", "Dispel", "Wizard")).labelled(say("Choice.dispel"));
    await effect.fill("Strong (Wizard)");
    expect(chance(player)).toBe("25 %");
    await effect.fill("Weak (Wizard)");
    expect(chance(player)).toBe("75 %");
    return submit(player, "cast", { d20: [face] });
  };
  expect(player.card(await dispelWeak(5)).result("Wizard")).toBe(say("Result.miss"));
  expect(effectsOf(player, "Wizard")).toEqual(["Strong", "Weak"]);
  const card = await dispelWeak(6);
  expect(player.card(card).line("Wizard").text).toContain(say("Card.lost", { name: "Weak" }));
  expect(effectsOf(player, "Wizard")).toEqual(["Strong"]);
  expect(victim.system.attributes.str).toBe(8);

  await advanceTime(gm, 300);
  await gm.undo(card);
  expect(victim.system.attributes.str).toBe(6);
  await advanceTime(gm, 300);
  expect(effectsOf(player, "Wizard")).toEqual([]);
});

test("a spell that both harms and dispels must hit, and one that both wards and dispels always wards", async ({
  table,
}) => {
  const gm = await table.join("gm", SLOVAK);
  const spells = [
    d20Spell("Dawn", { damage: "4", dispels: true }),
    ward("Rinse", { save: "+4" }, { dispels: true }),
  ];
  await gm.stage(wizard(spells), orc("Orc", {}, { items: [d20Armour(5), ward("Wits", { int: "+2" })] }));

  await castWith(gm, 2, "Orc", "Wits");
  await castWith(gm, 10, "Wizard", "Dawn", "Orc");
  expectHealth(gm, { Orc: 40 });

  await castWith(gm, 20, "Orc", "Wits");
  await castWith(gm, 11, "Wizard", "Dawn", "Orc");
  expectHealth(gm, { Orc: 36 });
  await castWith(gm, 11, "Wizard", "Rinse", "Orc");
  expect(effectsOf(gm, "Orc")).toEqual(["Rinse", "Wits"]);
});
