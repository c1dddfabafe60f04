import { notify, t } from "../../foundry/i18n.ts";
import { passTime } from "../../play/clock/clock.ts";
import { UNIT_SECONDS } from "../../rules/time.ts";
import { secondsText } from "../../words/format.ts";
import { ambiguity } from "../number-fields.ts";
import { typedSeconds } from "./amount.ts";

const { minutes, hours, days } = UNIT_SECONDS;
const STEPS = [minutes, 10 * minutes, hours, 8 * hours, days];

/** World time starts at midnight of day 1. */
export function clockView(): object {
  const now = Math.floor(game.time.worldTime);
  const day = Math.floor(now / days);
  return {
    day: t("MAGIA.Panel.day", { day: day + 1 }),
    time: new Date((now - day * days) * 1000).toISOString().slice(11, 19),
    fighting: game.combats.some((combat) => combat.started),
  };
}

export function controlsView(): object {
  return {
    steps: STEPS.map((seconds) => ({ seconds, label: secondsText(seconds) })),
    units: Object.entries(UNIT_SECONDS).map(([unit, seconds]) => ({
      seconds,
      label: t(`MAGIA.Panel.Unit.${unit}`),
      selected: seconds === hours,
    })),
  };
}

export async function passTypedTime(amount: string, unitSeconds: number): Promise<void> {
  const seconds = typedSeconds(amount, unitSeconds);
  if (seconds === null)
    notify("warn", ambiguity(amount, t("MAGIA.Panel.amount"))?.message ?? t("MAGIA.Panel.badTime"));
  else await passTime(seconds);
}
