// The worked d20 cases are played at a table, by real actors through the API.
import type { Table } from "../play/support/table.ts";
import { d20Spell, orc, RITUAL, wizard } from "../support/figures.ts";

const HEALTH = 1000;
const BASE_DEFENCE = 10;
/** Below any attack number: a target with no `defence` is always reached. */
const NO_DEFENCE = -1000;
const NO_SCORES = { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 };

/** A caster who knows the case's spell, and a token for each of its targets. */
async function stageAttack(table: Table, given: any, targets: any[]) {
  const { scores, attribute, delivery, psychic, points = 0, damage = 0 } = given;
  const spell = d20Spell("Spell", {
    attribute,
    delivery,
    psychic: psychic || null,
    specialisation: "fire",
    damage: String(damage),
  });
  const system = { attributes: { ...NO_SCORES, ...scores }, specialisations: [{ name: "fire", points }] };
  const foes = targets.map(({ defence, scores }, index) =>
    orc(`Target ${index}`, {
      attributes: { ...NO_SCORES, ...scores },
      bonuses: { defence: (defence ?? NO_DEFENCE) - BASE_DEFENCE },
      health: { value: HEALTH, max: HEALTH },
    }),
  );
  const gm = await table.join("gm");
  await gm.stage(wizard([spell], { system }), ...foes);
  return { gm, names: foes.map(({ name }) => name) };
}

export const D20_RULES: Record<string, (given: any, table: Table) => Promise<object>> = {
  async "d20.attack"(given, table) {
    const { gm, names } = await stageAttack(table, given, given.targets ?? []);
    gm.dice({ d20: [given.face ?? 0] });
    const { grade, outcome } = gm.game.messages.get(await gm.cast("Wizard", "Spell", ...names)).system;
    const actors = names.map((name) => gm.actor(name));
    return {
      attackNumber: grade.total,
      results: actors.map(
        ({ uuid }) => outcome.lines.find(({ actor }: any) => actor === uuid).verdict.result,
      ),
      damage: actors.map(({ system }) => HEALTH - system.health.value),
    };
  },

  async "d20.odds"(given, table) {
    const { gm } = await stageAttack(table, given, [given.target ?? {}]);
    const odds = await gm.api.odds(gm.item("Wizard", "Spell"), { targets: [gm.token("Target 0")] });
    return odds.targets[0].counts;
  },

  async "d20.concentration"({ trained = false, face = 0, modifiers = [], difficulty = 0 }, table) {
    const bonus = modifiers.reduce((sum: number, each: number) => sum + each, 0);
    const gm = await table.join("gm");
    await gm.stage(
      wizard([RITUAL], { system: { concentration: { trained }, bonuses: { concentration: bonus } } }),
    );
    await gm.cast("Wizard", "Ritual");
    gm.dice({ d20: [face] });
    await gm.settle(gm.api.interrupt(gm.actor("Wizard"), { difficulty }));
    return { continues: gm.actor("Wizard").system.activeCasting !== null };
  },
};
