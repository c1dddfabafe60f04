import type { LoggedWrite } from "../common/operations.ts";

export type WriteTest = (write: LoggedWrite) => boolean;

/** Lets a test see writes, make them fail, or keep them waiting. */
export class Interference {
  writes: LoggedWrite[] = [];
  #failures: { test: WriteTest; times: number }[] = [];
  #holds = new Map<WriteTest, (() => void)[]>();

  failWrites = (test: WriteTest, times = 1): void => {
    this.#failures.push({ test, times });
  };

  holdWrites = (test: WriteTest): (() => void) => {
    const waiting: (() => void)[] = [];
    const key: WriteTest = (write) => test(write);
    this.#holds.set(key, waiting);
    return () => {
      this.#holds.delete(key);
      for (const proceed of waiting.splice(0)) proceed();
    };
  };

  admit(write: LoggedWrite, proceed: () => void): void {
    this.writes.push(write);
    const hold = [...this.#holds].find(([test]) => test(write));
    if (hold) hold[1].push(proceed);
    else proceed();
  }

  check(write: LoggedWrite): void {
    const failure = this.#failures.find(({ test, times }) => times > 0 && test(write));
    if (!failure) return;
    failure.times--;
    throw new Error(`The server failed to ${write.action} a ${write.documentName}`);
  }
}
