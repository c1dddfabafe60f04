// A card that the keeper takes up again without anything having changed.
import { BOLT, mage, ogre } from "../../support/figures.ts";
import { healthOf, powerOf } from "../support/state.ts";
import { expect, test } from "../support/table.ts";

test("a blind cast that is given other targets still waits for the GM, and has not failed", async ({
  table,
}) => {
  const gm = await table.join("gm", { chat: true });
  await gm.stage(mage([BOLT]), ogre());
  gm.globals.Hooks.on("magia.preCast", (_spell, roll) => void (roll.mode = "blind"));
  gm.dice({ d6: [3, 4] });
  await gm.cast("Mage", "Bolt");
  const card = gm.game.messages.contents.at(-1);
  const waiting = { state: "waiting", reason: "MAGIA.Waiting.blind" };
  expect(card.system.outcome).toMatchObject(waiting);

  const targets = [{ actor: gm.actor("Ogre").uuid, token: "", name: "Ogre", modifier: 0 }];
  await gm.settle(card.update({ system: { order: { id: "again", action: "retarget", targets } } }));
  expect(card.system.outcome).toMatchObject({ ...waiting, order: "again" });
  expect([powerOf(gm, "Mage"), healthOf(gm, "Ogre")]).toEqual([15, 100]);
});
