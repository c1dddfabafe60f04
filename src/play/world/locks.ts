const tails = new Map<string, Promise<unknown>>();

/** Runs the jobs of one key one at a time, in order; different keys run side by side. */
export function withLock<T>(key: string, job: () => Promise<T>): Promise<T> {
  const result = (tails.get(key) ?? Promise.resolve()).then(job);
  const tail = result.catch(() => undefined);
  tails.set(key, tail);
  void tail.then(() => tails.get(key) === tail && tails.delete(key));
  return result;
}
