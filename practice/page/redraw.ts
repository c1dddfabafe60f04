import { G } from "../apps/globals.ts";

/** However often it is asked for, the work is done once, before the next frame. */
export function batched(work: () => unknown): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      work();
    });
  };
}

/** Calls `listener` after any document of these kinds is created, updated or deleted. */
export function onWrites(documentNames: string[], listener: () => void): void {
  for (const name of documentNames)
    for (const verb of ["create", "update", "delete"]) G.Hooks.on(verb + name, listener);
}
