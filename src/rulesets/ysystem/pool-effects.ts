import { lose } from "../../play/cards/damage.ts";
import type { EffectKind } from "../../play/effects/effect-kind.ts";

/** The two effects that take from a pool and add to it: `powerLoss` and `powerGain`, for one. */
export function poolEffects(pool: string): EffectKind[] {
  const kind = (id: string, apply: EffectKind["apply"]): EffectKind => ({
    id,
    label: `MAGIA.Change.${id}`,
    input: { type: "formula" },
    timing: "once",
    apply,
  });
  return [
    kind(`${pool}Loss`, (amount, { draft, occasion }) => lose(draft, pool, amount, occasion)),
    kind(`${pool}Gain`, (amount, { draft }) => void draft.shift(pool, amount)),
  ];
}
