import { damageTaken } from "../../rules/pools.ts";
import { checkTypes, type Occasion } from "./check-type.ts";
import type { Draft } from "./draft.ts";

/** Takes from a pool, with the checks that the loss calls for. */
export function lose(draft: Draft, pool: string, asked: number, occasion: Occasion): void {
  const amount = -draft.shift(pool, -asked);
  if (amount <= 0) return;
  for (const type of checkTypes.of(draft.actor.system.rules.id))
    type.afterLoss?.(draft, { pool, amount, occasion });
}

export interface Blow {
  amount: number;
  /** A save has halved it. */
  halved?: boolean;
  /** It ignores armour. */
  pierces: boolean;
  occasion: Occasion;
}

/** All damage passes through here. */
export function dealDamage(draft: Draft, { amount, halved = false, pierces, occasion }: Blow): void {
  const taken = damageTaken(amount, halved, draft.system.soak(pierces));
  draft.soaked += damageTaken(amount, halved, 0) - taken;
  lose(draft, "health", taken, occasion);
}

export function heal(draft: Draft, amount: number): void {
  if (!draft.isDead) draft.shift("health", amount);
}
