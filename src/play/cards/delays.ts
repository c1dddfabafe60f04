import type { Card } from "../../data/card.ts";

/** Work that a card's result waits for, such as dice that are still rolling. `rethrown` is a new throw that is not saved yet. */
type Delay = (card: Card, rethrown?: Roll) => Promise<unknown> | undefined;

/** No delay holds a card for longer. It is well short of the time for which the card's author waits. */
const LONGEST_MS = 6000;

const delays: Delay[] = [];

export function delayCards(delay: Delay): void {
  delays.push(delay);
}

export function longestDelay(): number {
  return delays.length > 0 ? LONGEST_MS : 0;
}

/** Resolves when each delay is over, has failed, or has taken too long. */
export async function waitOutDelays(card: Card, rethrown?: Roll): Promise<void> {
  if (delays.length === 0) return;
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const over = Promise.allSettled(delays.map(async (delay) => delay(card, rethrown)));
  await Promise.race([over, new Promise((resolve) => (timeout = setTimeout(resolve, LONGEST_MS)))]);
  clearTimeout(timeout);
}
