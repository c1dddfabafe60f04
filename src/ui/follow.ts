type Window = foundry.applications.api.ApplicationV2.Any;
type Listener = (...args: never[]) => void;

/** Hooks by name alone, since a list of them has no one signature. */
const hooks = Hooks as unknown as {
  on(name: string, listener: Listener): number;
  off(name: string, id: number): void;
};

/** The hooks of every write to documents of these kinds. */
export function writesTo(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
}

/** Listens to some hooks until a window closes. */
export function follow(window: Window, names: readonly string[], listener: Listener): void {
  const ids = names.map((name) => [name, hooks.on(name, listener)] as const);
  window.addEventListener("close", () => ids.forEach(([name, id]) => hooks.off(name, id)), { once: true });
}

/** A burst of writes, such as an import, redraws a window once. */
export function afterBurst(redraw: () => unknown): () => void {
  return foundry.utils.debounce(() => void redraw(), 50);
}
