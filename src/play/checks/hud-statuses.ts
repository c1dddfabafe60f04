import { isActor } from "../../data/actor.ts";
import type { Lasting } from "../../data/lasting.ts";
import { changeActor } from "../cards/ledger.ts";
import { followStatus } from "../effects/status.ts";
import { dealtNow } from "../lasting/lasting.ts";
import { isKeeper } from "../world/leader.ts";
import { ownReason } from "../world/writes.ts";
import { followUp } from "./follow-up.ts";

/* A status that is set by hand follows the same rules as one that a spell gives. */

/** The clock deals only with lasting effects, so a status that burns becomes one, with no end. */
function makeLasting(effect: ActiveEffect.Implementation): void {
  const bearer: unknown = effect.parent;
  if (!isActor(bearer) || effect.flags.magia || !game.settings.get("magia", "statusRules")) return;
  const status = [...effect.statuses].find((id) => bearer.system.rules.statuses[id]?.burns);
  if (!status) return;
  const lasting: Lasting = {
    ...{
      card: foundry.utils.randomID(),
      spell: `status:${status}`,
      caster: bearer.uuid,
      near: "",
      strength: 0,
      until: "",
    },
    ...{
      seconds: null,
      timer: null,
      dealt: { ...dealtNow(bearer), turns: 0 },
      summons: [],
      pierces: false,
      secret: false,
    },
    changes: [{ kind: "status", value: status }],
    locksOut: false,
  };
  effect.updateSource({ flags: { magia: { lasting } } });
}

async function follow(effect: ActiveEffect.Implementation, options: object, user: string): Promise<void> {
  const bearer: unknown = effect.parent;
  if (!isActor(bearer) || ownReason(options)) return;
  const rules = bearer.system.statusRules.filter(
    ({ id, ends, losesCasting }) => effect.statuses.has(id) && (ends ?? losesCasting),
  );
  if (rules.length === 0 || !(await isKeeper(user))) return;
  await changeActor(bearer, (draft) => rules.forEach(({ id }) => followStatus(draft, id)));
  await followUp(bearer);
}

export function registerHudStatuses(): void {
  Hooks.on("preCreateActiveEffect", makeLasting);
  Hooks.on("createActiveEffect", (effect, options, user) => void follow(effect, options, user));
}
