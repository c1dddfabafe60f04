import type { Owner, Scheduler, Task } from "./scheduler.ts";

const FRAME_MS = 16;

type Callback = (...args: unknown[]) => void;

/** A page's timer functions, on the table's clock. */
export function timersFor(scheduler: Scheduler, owner: Owner) {
  const tasks = new Map<number, Task>();
  let lastId = 0;

  function setTimeout(callback: Callback, delay = 0, ...args: unknown[]) {
    tasks.set(
      ++lastId,
      scheduler.add(owner, delay, () => callback(...args)),
    );
    return lastId;
  }

  /** An interval never ends, so a table does not wait for it to settle. */
  function setInterval(callback: Callback, delay = 0, ...args: unknown[]) {
    const id = ++lastId;
    const repeat = () => tasks.set(id, scheduler.add(owner, Math.max(1, delay), tick, false));
    const tick = () => {
      repeat();
      callback(...args);
    };
    repeat();
    return id;
  }

  const clear = (id: number) => scheduler.cancel((task) => task === tasks.get(id));

  return {
    setTimeout,
    setInterval,
    requestAnimationFrame: (callback: Callback) => setTimeout(callback, FRAME_MS),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
  };
}
