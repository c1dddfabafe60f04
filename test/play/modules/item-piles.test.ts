import { itemPiles } from "../support/modules.ts";
import { expect, test } from "../support/table.ts";
import { setSetting } from "../support/world.ts";

test.for(["ysystem", "d20"])(
  "a pile in a %s world holds all but spells, and stacks only gear",
  async (rules, { table }) => {
    const gm = await table.join();
    await setSetting(gm, "ruleSets", rules);
    const { settings, isLoot, stackOf } = itemPiles(gm);
    const items = Object.keys(gm.game.system.documentTypes.Item).map((type) => ({ name: type, type }));
    const pile = await gm.settle(
      gm.globals.Actor.create({ name: "Pile", type: settings.ACTOR_CLASS_TYPE, items }),
    );
    expect([pile.system.rules.id, pile.system.isCharacter]).toEqual([rules, false]);
    const stored = [...pile.toObject().items];
    expect(stored.filter((item) => !isLoot(item)).map(({ type }) => type)).toEqual([
      "ysystemSpell",
      "d20Spell",
    ]);
    expect(stored.filter((item) => stackOf(item) !== null).map((item) => [item.type, stackOf(item)])).toEqual(
      [["gear", 1]],
    );
    for (const kind of ["LOOT", "WEAPON", "EQUIPMENT"])
      expect(pile.items.getName(settings[`ITEM_CLASS_${kind}_TYPE`])).toBeTruthy();
  },
);
