import { clamp } from "./limits.ts";

/**
 * A pool once one of its changes is taken out. The later changes are played again, so that healing which now has no room
 * comes to nothing, and undoing several changes ends at the same value in whatever order.
 * Each later change is what it `came` to so far, and what it was at `first`.
 */
export function replayPool(
  { value, ceiling }: { value: number; ceiling: number },
  undone: number,
  later: readonly { came: number; first: number }[],
): { value: number; came: number[] } {
  let now = clamp(
    later.reduce((before, { came }) => before - came, value - undone),
    0,
    ceiling,
  );
  const came = later.map(({ first }) => {
    const before = now;
    now = clamp(now + first, 0, ceiling);
    return now - before;
  });
  return { value: now, came };
}
