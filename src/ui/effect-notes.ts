import { t } from "../foundry/i18n.ts";
import { isLockOut } from "../play/lasting/lasting.ts";

/** What a list of effects says of one, beside what it does: that it is switched off, or locks its spell out. */
export function effectNotes(effect: ActiveEffect.Implementation): string[] {
  return [
    ...(effect.active ? [] : [t("MAGIA.Sheet.Now.inactive")]),
    ...(isLockOut(effect) ? [t("MAGIA.Sheet.Now.lockOut")] : []),
  ];
}
