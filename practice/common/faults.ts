interface Recorder {
  practice?: { faults: string[] };
}

/** Everything that went wrong on this page, kept even when the system swallows the exception. */
export function faults(): string[] {
  return ((globalThis as Recorder).practice ??= { faults: [] }).faults;
}

export class Fault extends Error {}

export function report(problem: unknown): void {
  if (problem instanceof Fault) return;
  const message = problem instanceof Error ? (problem.stack ?? problem.message) : String(problem);
  faults().push(message);
  console.error(`Practice table: ${message}`);
}

export function fault(message: string): never {
  report(message);
  throw new Fault(message);
}

/** Reports an exception that Foundry would only log, unless it is on record already. */
export function reportError(where: string, error: unknown): void {
  if (error instanceof Fault) return;
  report(`${where}: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
}

// Correct code probes for these: optional modules, promises and serialisers.
const PROBES = ["dice3d", "babele", "then", "toJSON"];

/** Wraps a namespace so that reading an unknown member throws. `absent` names those that read as undefined. */
export function strict<T extends object>(name: string, object: T, absent: string[] = []): T {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver) as unknown;
      if (PROBES.includes(key) || absent.includes(key)) return undefined;
      return fault(`${name}.${key} is not part of the practice table's API`);
    },
  });
}
