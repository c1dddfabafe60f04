import type { api } from "../../api.ts";
import type { RuleSetId } from "../../rules/roll.ts";
import { present, type Probe, read, same } from "../probe.ts";

const HEALTH = 50;
const DAMAGE = 3;

/** Casters who hardly ever miss, with a spell that wounds and weakens. */
const CASTS = {
  ysystem: {
    caster: { attributes: { int: 6 }, casting: { dice: 3 }, power: { value: 10, max: 10 } },
    spell: { difficulty: 5, baseCost: 2, changes: [{ kind: "armour", value: "-1" }] },
    bonus: "armour",
    power: { before: 10, after: 8 },
  },
  d20: {
    caster: { bonuses: { attack: 20 } },
    spell: { category: "attack", changes: [{ kind: "defence", value: "-1" }] },
    bonus: "defence",
    power: { before: undefined, after: undefined },
  },
};

/** Plays through the macro API. The dice are real, so the world is compared with what the card says of them. */
export function castAndUndo(ruleSet: RuleSetId): Probe {
  return async (scratch) => {
    const { caster: numbers, spell, bonus, power } = CASTS[ruleSet];
    const macros = present("game.system.api", read(game.system, "api")) as typeof api;
    const system = { ...spell, damage: String(DAMAGE), duration: { value: 1, unit: "hours" } };
    const items = [{ name: scratch.name, type: `${ruleSet}Spell`, system }];
    const caster = await scratch.actor(`${ruleSet}Npc`, numbers, items);
    const base = await scratch.actor(`${ruleSet}Npc`, { health: { value: HEALTH, max: HEALTH } });
    const target = await scratch.token(base);
    scratch.on("preCreateChatMessage", (message: ChatMessage.Implementation) => {
      if (read(message, "system.actor") === caster.uuid) message.updateSource(scratch.quiet);
    });
    const state = (): object => ({
      power: caster.system.pools.power?.value,
      health: target.actor.system.health.value,
      effects: target.actor.effects.size,
      bonus: target.actor.system.bonuses[bonus],
      baseHealth: base.system.health.value,
    });
    const untouched = { power: power.before, health: HEALTH, effects: 0, bonus: 0, baseHealth: HEALTH };

    const card = present(
      "The card",
      await macros.cast(caster.items.contents[0], { targets: [target], dialog: false }),
    );
    const { outcome, grade } = card.system;
    same("The card's state and reason", [outcome.state, outcome.reason], ["applied", ""]);
    const verdict = present(
      "The verdict",
      outcome.lines.find(({ actor }) => actor === target.actor.uuid)?.verdict,
    );
    same("The result", verdict.result, grade?.fumble ? "miss" : "hit");
    const wounded = { health: HEALTH - DAMAGE, effects: 1, bonus: -1 };
    same("After the cast", state(), { ...untouched, power: power.after, ...(!grade?.fumble && wounded) });
    same(
      "The card shows as applied",
      Boolean((await card.renderHTML()).querySelector("[data-state=applied]")),
      true,
    );

    same("Undoing it twice", [await macros.undo(card), await macros.undo(card)], [true, false]);
    same("After the undo", state(), untouched);
  };
}
