import type { MagiaActor } from "../../data/actor.ts";
import { ysystemOf } from "../../data/ysystem/actor.ts";
import { YsystemSpell } from "../../data/ysystem/spell.ts";
import type { CardContext } from "../../play/cards/card-type.ts";
import type { Draft } from "../../play/cards/draft.ts";
import type { RollOption } from "../../play/rolls/options.ts";
import { Refusal } from "../../play/world/refusal.ts";
import { canPay } from "../../rules/ysystem/power.ts";

/* Y5 to Y7: what a spell costs. */

/** The translation key of why a spell of this cost cannot be cast, or null if it can. A cast with steps needs its whole cost. */
export function obstacleToCasting(actor: MagiaActor, cost: number, steps: number): string | null {
  const { casting, power } = ysystemOf(actor);
  if (casting.dice === 0) return "MAGIA.Refusal.noSkill";
  if (canPay(power.value, cost, steps > 0 || game.settings.get("magia", "fullCost"))) return null;
  return power.value === 0 ? "MAGIA.Refusal.noPower" : "MAGIA.Refusal.littlePower";
}

export function ysystemSpellOn({ spell }: CardContext): YsystemSpell {
  if (!(spell instanceof YsystemSpell)) throw new Refusal("MAGIA.Void.invalid");
  return spell;
}

function costOf(card: CardContext): number {
  return ysystemSpellOn(card).cost + card.facts.extraCost;
}

/** Y9: a long casting needs its Power when it begins, but pays when it ends. */
export function requirePower(card: CardContext, draft: Draft): void {
  if (obstacleToCasting(draft.actor, costOf(card), card.facts.values.steps ?? 0))
    throw new Refusal("MAGIA.Void.power");
}

export function payPower(card: CardContext, draft: Draft): void {
  requirePower(card, draft);
  draft.shift("power", -costOf(card));
}

/** A further amount, for what only the GM can price. */
export const extraCostOption: RollOption = {
  id: "extraCost",
  input: { type: "number", min: 0 },
  rolls: [{ kinds: ["spell"] }],
  facts: (extraCost) => ({ extraCost }),
};
