import { LIMITS } from "../../rules/limits.ts";
import { parseTypedNumber } from "../../rules/typed-number.ts";

/** A typed length of time in whole seconds, or null unless it is from one second to the limit. */
export function typedSeconds(text: string, unitSeconds: number): number | null {
  const amount = parseTypedNumber(text);
  const seconds = typeof amount === "number" ? Math.round(amount * unitSeconds) : 0;
  return seconds >= 1 && seconds <= LIMITS.seconds ? seconds : null;
}
