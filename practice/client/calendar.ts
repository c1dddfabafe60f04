import type { Data } from "../common/objects.ts";

export interface Calendar {
  years: { yearZero: number };
  months: { values: { name: string; days: number }[] } | null;
  days: { daysPerYear: number; hoursPerDay: number; minutesPerHour: number; secondsPerMinute: number };
}

const MONTHS = `January:31 February:28 March:31 April:30 May:31 June:30 July:31 August:31 September:30 October:31
  November:30 December:31`;

/** Foundry's default calendar, less its leap years. A module puts its own in `CONFIG.time.worldCalendarConfig`. */
export const GREGORIAN: Calendar = {
  years: { yearZero: 0 },
  months: {
    values: MONTHS.split(/\s+/)
      .map((month) => month.split(":"))
      .map(([name = "", days]) => ({ name, days: Number(days) })),
  },
  days: { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },
};

/** Each component counts from zero. */
export function timeToComponents({ days, months }: Calendar, time: number): Data {
  let rest = Math.floor(time);
  const take = (size: number): number => {
    const part = ((rest % size) + size) % size;
    rest = (rest - part) / size;
    return part;
  };
  const sizes = [days.secondsPerMinute, days.minutesPerHour, days.hoursPerDay, days.daysPerYear];
  const [second, minute, hour, day = 0] = sizes.map(take);
  let [month, dayOfMonth] = [0, day];
  for (const { days: length } of months?.values ?? []) {
    if (dayOfMonth < length) break;
    [month, dayOfMonth] = [month + 1, dayOfMonth - length];
  }
  return { year: rest, day, month, dayOfMonth, hour, minute, second };
}
