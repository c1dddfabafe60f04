import { setImmediate as nextTurn } from "node:timers/promises";

/** A timer this short, such as a frame or a debounce, is work under way. A longer one waits for `advance`. */
const MOMENT_MS = 50;

export interface Owner {
  frozen: boolean;
}

export interface Task {
  owner: Owner;
  at: number;
  underWay: boolean;
  run(): void;
}

/** A table's one clock. It runs every tab's timers and messages in order of time, each in a turn of its own. */
export class Scheduler {
  /** Milliseconds since the table opened. */
  now = 0;
  #horizon = 0;
  #tasks: Task[] = [];
  #running: Promise<void> | undefined;

  constructor(private readonly onError: (error: unknown) => void) {}

  add(owner: Owner, delay: number, run: () => void, underWay = delay <= MOMENT_MS): Task {
    const task = { owner, at: this.now + delay, underWay, run };
    this.#tasks.splice(this.#tasks.findLastIndex(({ at }) => at <= task.at) + 1, 0, task);
    void this.settled();
    return task;
  }

  cancel(test: (task: Task) => boolean) {
    this.#tasks = this.#tasks.filter((task) => !test(task));
  }

  settled(): Promise<void> {
    return (this.#running ??= this.#run());
  }

  async advance(milliseconds: number) {
    await this.settled();
    this.#horizon = this.now + milliseconds;
    await this.settled();
    this.now = Math.max(this.now, this.#horizon);
  }

  #next(): Task | undefined {
    const awake = this.#tasks.filter(({ owner }) => !owner.frozen);
    const isDue = ({ at, underWay }: Task) => underWay || at <= Math.max(this.now, this.#horizon);
    return awake.some(isDue) ? awake[0] : undefined;
  }

  async #run() {
    for (;;) {
      // Every chain of promises runs to its end before the next turn.
      await nextTurn();
      const task = this.#next();
      if (!task) break;
      this.#tasks.splice(this.#tasks.indexOf(task), 1);
      this.now = Math.max(this.now, task.at);
      try {
        task.run();
      } catch (error) {
        this.onError(error);
      }
    }
    this.#running = undefined;
  }
}
