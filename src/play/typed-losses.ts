import { isBeing } from "../data/actor.ts";
import { POOLS } from "../rules/pools.ts";
import { ownReason, stateChanges } from "./writes.ts";

/** A loss typed on a sheet or a token bar is a wound too. Its checks are saved in the same update. */
function addConsequences(actor: unknown, changes: object, options: object): void {
  if (!isBeing(actor) || actor.pack || ownReason(options)) return;
  let state = actor.system.state;
  for (const name of POOLS) {
    const [value, max] = ["value", "max"].map((key) =>
      foundry.utils.getProperty(changes, `system.${name}.${key}`),
    );
    const before = Math.min(state.pools[name] ?? 0, typeof max === "number" ? max : Infinity);
    const after = Math.max(0, Number(value ?? NaN));
    if (!(after < before)) continue;
    const occasion = { id: foundry.utils.randomID(), card: null, secret: actor.token?.hidden ?? false };
    state = actor.system.afterLoss(
      { ...state, pools: { ...state.pools, [name]: after } },
      name,
      before - after,
      occasion,
    );
  }
  const consequences = stateChanges(actor, { ...state, pools: actor.system.state.pools });
  for (const [key, value] of Object.entries(consequences))
    foundry.utils.setProperty(changes, `system.${key}`, value);
}

export function registerTypedLosses(): void {
  Hooks.on("preUpdateActor", addConsequences);
}
