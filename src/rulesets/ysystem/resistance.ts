import type { Check } from "../../data/state.ts";
import { ysystemOf } from "../../data/ysystem/actor.ts";
import { resistanceRoll } from "../../data/ysystem/rolls.ts";
import { t } from "../../foundry/i18n.ts";
import type { CheckType, Loss } from "../../play/cards/check-type.ts";
import type { Draft } from "../../play/cards/draft.ts";
import { statusData } from "../../play/checks/conditions.ts";
import { derivedId } from "../../rules/text.ts";
import { resistance, thresholdsCrossed } from "../../rules/ysystem/wounds.ts";

/** Each threshold that a loss drops below asks for one roll a game night. */
function oweForThresholds(draft: Draft, kind: "physical" | "mental", { pool, amount, occasion }: Loss): void {
  const left = draft.state.pools[pool] ?? 0;
  const difficulty = resistance(kind, ysystemOf(draft).attributes);
  for (const threshold of thresholdsCrossed(left + amount, left)) {
    if (draft.has(`${pool}:${threshold}`)) continue;
    draft.mark(`${pool}:${threshold}`);
    const id = derivedId(occasion.id, pool, threshold);
    const { card, secret } = occasion;
    draft.addCheck({
      id,
      kind,
      cause: "wound",
      amount: threshold,
      difficulty,
      confirmed: true,
      card: card ?? id,
      secret,
    });
  }
}

/** A threshold that the pool is above again was crossed by mistake, so it will ask for its roll next time. */
function freeThreshold(draft: Draft, pool: string, { amount: threshold }: Check): void {
  if ((draft.state.pools[pool] ?? 0) >= threshold) draft.unmark((mark) => mark === `${pool}:${threshold}`);
}

export const physicalResistance: CheckType = {
  id: "physical",
  afterLoss(draft, loss) {
    if (loss.pool !== "health") return;
    if (!draft.isDead) return oweForThresholds(draft, "physical", loss);
    // The dead roll nothing.
    draft.closeChecks(() => true);
    draft.endCasting("lost");
  },
  roll: (_actor, check) => resistanceRoll(check),
  fail({ id }, draft) {
    draft.endCasting("lost");
    draft.closeChecks(({ kind }) => kind === "physical");
    if (!draft.actor.statuses.has("unconscious"))
      draft.create("ActiveEffect", statusData("unconscious", derivedId(id)));
  },
  waive: (draft, check) => freeThreshold(draft, "health", check),
  cause: ({ amount }) => t("MAGIA.Prompt.Cause.physical", { n: amount }),
};

/** What failing it means is left to the table. */
export const mentalResistance: CheckType = {
  id: "mental",
  afterLoss(draft, loss) {
    if (loss.pool === "stability" && !draft.isDead) oweForThresholds(draft, "mental", loss);
  },
  roll: (_actor, check) => resistanceRoll(check),
  waive: (draft, check) => freeThreshold(draft, "stability", check),
  cause: ({ amount }) => t("MAGIA.Prompt.Cause.mental", { n: amount }),
};
