import { labelOf } from "../data/lasting.ts";
import { notify, t } from "../foundry/i18n.ts";
import { mayEnd } from "../play/lasting/lasting.ts";
import { ownReason } from "../play/world/writes.ts";

export class EffectDocument<SubType extends ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An effect that Magia named reads in this user's language, whoever saved it. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const label = labelOf(this);
    if (label) this.name = t(label.key, label.values);
  }
}

/** A bearer who could end a lock-out could have the spell again at once. */
export function guardLockOut(effect: ActiveEffect.Implementation, options: object): boolean {
  if (ownReason(options) || mayEnd(effect)) return true;
  notify("warn", t("MAGIA.Refusal.lockOut", { name: effect.name }));
  return false;
}

/** Nor may they switch it off, or edit away what it does. A module's flags are no business of ours. */
export function guardLockOutEdit(
  effect: ActiveEffect.Implementation,
  changes: object,
  options: object,
): boolean {
  const weakens = ["disabled", "changes", "system", "statuses", "duration"].some((key) => key in changes);
  return !weakens || guardLockOut(effect, options);
}
