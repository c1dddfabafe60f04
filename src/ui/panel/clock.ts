import { notify, t } from "../../foundry/i18n.ts";
import { passTime } from "../../play/clock/clock.ts";
import { UNIT_SECONDS } from "../../rules/time.ts";
import { secondsText } from "../../words/format.ts";
import { ambiguity } from "../number-fields.ts";
import { typedSeconds } from "./amount.ts";

const { minutes, hours, days } = UNIT_SECONDS;
const STEPS = [minutes, 10 * minutes, hours, 8 * hours, days];

/** A world that nobody has given a year counts its days. */
function dateText(): string {
  const { calendar, components } = game.time;
  const year = components.year + (calendar.years?.yearZero ?? 0);
  const month = calendar.months?.values[components.month];
  if (year === 0) return t("MAGIA.Panel.day", { day: components.day + 1 });
  if (!month) return t("MAGIA.Panel.dayOfYear", { day: components.day + 1, year: String(year) });
  return t("MAGIA.Panel.date", { day: components.dayOfMonth + 1, month: t(month.name), year: String(year) });
}

/** The date and the time, by the world's calendar. */
export function clockView(): object {
  const { hour, minute, second } = game.time.components;
  return {
    day: dateText(),
    time: [hour, minute, second].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"),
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
