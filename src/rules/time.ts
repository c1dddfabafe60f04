export const SPAN_UNITS = ["instant", "rounds", "seconds", "minutes", "hours", "days", "manual"] as const;
export type SpanUnit = (typeof SPAN_UNITS)[number];

/** A length of time as it was written. `manual` has no fixed length; `text` then says what ends it. */
export interface Span {
  value: number;
  unit: SpanUnit;
  text: string;
}

export const UNIT_SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 } as const;

/** 0 for an instant, null for no fixed length. */
export function spanSeconds(
  { value, unit }: Pick<Span, "value" | "unit">,
  roundSeconds: number,
): number | null {
  if (unit === "manual") return null;
  if (unit === "instant") return 0;
  return Math.round(value * (unit === "rounds" ? roundSeconds : UNIT_SECONDS[unit]));
}

/** D4: half of a duration, rounded down to whole rounds. */
export function halfDuration(seconds: number, roundSeconds: number): number {
  return Math.floor(seconds / 2 / roundSeconds) * roundSeconds;
}

/** Seconds as their two largest units: 5,400 is 1 hour and 30 minutes. */
export function splitSeconds(seconds: number): { unit: keyof typeof UNIT_SECONDS; value: number }[] {
  let rest = Math.max(0, Math.round(seconds));
  const parts = (["days", "hours", "minutes", "seconds"] as const).map((unit) => {
    const value = Math.floor(rest / UNIT_SECONDS[unit]);
    rest -= value * UNIT_SECONDS[unit];
    return { unit, value };
  });
  const first = parts.findIndex(({ value }) => value > 0);
  return first < 0 ? parts.slice(-1) : parts.slice(first, first + 2).filter(({ value }) => value > 0);
}
