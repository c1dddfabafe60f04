import { LIMITS } from "../../rules/limits.ts";

/** A typed length of time in whole seconds, or null unless it is from one second to the limit. */
export function typedSeconds(text: string, unitSeconds: number): number | null {
  const amount = text.trim().replace(",", ".");
  const seconds = /^(\d+\.?\d*|\.\d+)$/.test(amount) ? Math.round(Number(amount) * unitSeconds) : 0;
  return seconds >= 1 && seconds <= LIMITS.seconds ? seconds : null;
}
