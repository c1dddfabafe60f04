import { lose } from "../../play/cards/damage.ts";
import type { EffectKind } from "../../play/effects/effect-kind.ts";
import { requireFeats } from "./feats.ts";

/** The two effects that take from a pool and add to it: `powerLoss` and `powerGain`, for one. */
export function poolEffects(pool: string, name: string = pool): [loss: EffectKind, gain: EffectKind] {
  const kind = (id: string, apply: EffectKind["apply"]): EffectKind => ({
    id,
    label: `MAGIA.Change.${id}`,
    input: { type: "formula" },
    timing: "once",
    apply,
  });
  return [
    kind(`${name}Loss`, (amount, { draft, occasion }) => lose(draft, pool, amount, occasion)),
    kind(`${name}Gain`, (amount, { draft }) => void draft.shift(pool, amount)),
  ];
}

const [featLoss, featGain] = poolEffects("feats", "feat");

/** A loss on the caster is a price: without the feats there is no cast. */
export const FEAT_EFFECTS: EffectKind[] = [
  { ...featLoss, isPrice: true, require: (amount, actor) => requireFeats(actor, amount) },
  featGain,
];

/** One turn's Power for a held spell, which ends when that cannot be paid. */
const upkeepDue: EffectKind = {
  id: "upkeepDue",
  label: "MAGIA.Change.upkeep",
  input: { type: "formula" },
  timing: "once",
  isField: true,
  apply(cost, { draft, occasion }) {
    const holder = draft.actor.effects.get(occasion.effect ?? "");
    if ((draft.state.pools.power ?? 0) >= cost) return void draft.shift("power", -cost);
    draft.note("MAGIA.Card.unpaid");
    if (holder) draft.remove(holder);
  },
};

export const UPKEEP_EFFECTS: EffectKind[] = [
  { ...upkeepDue, id: "upkeep", timing: "turn", apply: undefined, eachTurn: upkeepDue, isUpkeep: true },
  upkeepDue,
];
