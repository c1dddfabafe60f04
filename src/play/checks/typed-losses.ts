import { isActor } from "../../data/actor.ts";
import { lose } from "../cards/damage.ts";
import { Draft } from "../cards/draft.ts";
import { removeEffects } from "../lasting/lasting.ts";
import { isHidden } from "../world/actors.ts";
import { ownReason, stateChanges } from "../world/writes.ts";

/** A loss typed on a sheet or a token bar is a wound too. Its checks are saved in the same update. */
function addConsequences(actor: unknown, changes: object, options: object): void {
  if (!isActor(actor) || actor.pack || ownReason(options)) return;
  const draft = new Draft(actor);
  for (const [name, held] of Object.entries(draft.state.pools)) {
    const [value, max] = ["value", "max"].map((key) =>
      foundry.utils.getProperty(changes, `system.${name}.${key}`),
    );
    // What a lower maximum takes away is no wound.
    const before = Math.min(held, typeof max === "number" ? max : Infinity);
    const after = Math.max(0, Number(value ?? NaN));
    if (!(after < before)) continue;
    draft.shift(name, before - held);
    lose(draft, name, before - after, {
      id: foundry.utils.randomID(),
      card: null,
      secret: isHidden(actor),
    });
  }
  // The effects that the wound ends can go only once it is saved.
  const ended = (draft.difference.removed ?? []).map(({ data }) => data._id);
  if (ended.length > 0) Object.assign(options, { magiaEnds: { [actor.uuid]: ended } });
  const consequences = stateChanges(actor, { ...draft.state, pools: actor.system.state.pools });
  for (const [key, value] of Object.entries(consequences))
    foundry.utils.setProperty(changes, `system.${key}`, value);
}

function endEffects(actor: Actor.Implementation, _changes: object, options: object, user: string): void {
  const { magiaEnds } = options as { magiaEnds?: Record<string, string[]> };
  const ended = user === game.user.id ? magiaEnds?.[actor.uuid] : undefined;
  if (ended)
    void removeEffects(
      ended.flatMap((id) => actor.effects.get(id) ?? []),
      "hand",
    );
}

export function registerTypedLosses(): void {
  Hooks.on("updateActor", endEffects);
  Hooks.on("preUpdateActor", addConsequences);
}
