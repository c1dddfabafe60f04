import { isActor } from "../data/actor.ts";
import { lastingOf } from "../data/lasting.ts";
import { t } from "../foundry/i18n.ts";
import { momentIn } from "../play/world/fights.ts";
import { UNIT_SECONDS } from "../rules/time.ts";
import { secondsLeft } from "../rules/timer.ts";
import { roundsText, secondsText } from "../words/format.ts";

function leftOf(effect: ActiveEffect.Implementation): number | null {
  const lasting = lastingOf(effect);
  if (!lasting?.timer) return null;
  return secondsLeft(
    lasting.timer,
    momentIn(lasting.timer.combat, lasting.caster, effect.parent?.uuid ?? ""),
  );
}

export function timeLeftText(effect: ActiveEffect.Implementation): string {
  const seconds = leftOf(effect);
  const bearer: unknown = effect.parent;
  if (seconds === null || !isActor(bearer)) return lastingOf(effect)?.until || t("MAGIA.Time.manual");
  const { id, roundSeconds } = bearer.system.rules;
  return seconds < UNIT_SECONDS.minutes
    ? roundsText(id, Math.ceil(seconds / roundSeconds))
    : secondsText(seconds);
}

/** From 1 when it was cast to 0; null if it has no fixed length. */
export function timeLeftShare(effect: ActiveEffect.Implementation): number | null {
  const seconds = leftOf(effect);
  const whole = lastingOf(effect)?.seconds;
  return seconds === null || !whole ? null : Math.min(1, seconds / whole);
}
