import { G } from "../apps/globals.ts";

// A tab in the background gets a frame a second, or none.
const LONGEST_WAIT_MS = 50;

/** However often it is asked for, the work is done once, before the next frame. */
export function batched(work: () => unknown): () => void {
  let frame = 0;
  let timer = 0;
  const run = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    frame = 0;
    work();
  };
  return () => {
    if (frame) return;
    frame = requestAnimationFrame(run);
    timer = window.setTimeout(run, LONGEST_WAIT_MS);
  };
}

/** Calls `listener` after any document of these kinds is created, updated or deleted. */
export function onWrites(documentNames: string[], listener: () => void): void {
  for (const name of documentNames)
    for (const verb of ["create", "update", "delete"]) G.Hooks.on(verb + name, listener);
}
