import { reportError } from "../common/faults.ts";

type Handler = (...args: unknown[]) => unknown;

interface Entry {
  hook: string;
  id: number;
  fn: Handler;
  once: boolean;
}

let lastId = 0;

function run(entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    Hooks.onError(`A handler of the hook ${entry.hook}`, error);
    return undefined;
  }
}

/** Handlers are never awaited. */
export const Hooks = {
  events: {} as Record<string, Entry[]>,

  on(hook: string, fn: Handler, { once = false } = {}): number {
    (Hooks.events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },

  once: (hook: string, fn: Handler): number => Hooks.on(hook, fn, { once: true }),

  off(hook: string, which: number | Handler): void {
    const entries = Hooks.events[hook] ?? [];
    const index = entries.findIndex(({ id, fn }) => id === which || fn === which);
    if (index >= 0) entries.splice(index, 1);
  },

  call: (hook: string, ...args: unknown[]): boolean =>
    [...(Hooks.events[hook] ?? [])].every((entry) => run(entry, args) !== false),

  callAll(hook: string, ...args: unknown[]): boolean {
    for (const entry of [...(Hooks.events[hook] ?? [])]) run(entry, args);
    return true;
  },

  onError(location: string, error: unknown): void {
    reportError(location, error);
  },
};

/** Runs a system's callback as Foundry does: an exception is logged, and play goes on. */
export function safely(location: string, callback: () => unknown): void {
  try {
    callback();
  } catch (error) {
    reportError(location, error);
  }
}
