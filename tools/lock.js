// Plain JavaScript, since launch.js needs it before anything is installed.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Process ids are reused, so a lock this old is abandoned whoever it names. */
const LONGEST_HOLD = 15 * 60_000;

function isAbandoned(file) {
  try {
    const age = Date.now() - statSync(file).mtimeMs;
    const holder = Number(readFileSync(file, "utf8"));
    if (!holder) return age > 2000;
    // Signal 0 only asks whether the process exists.
    process.kill(holder, 0);
    return age > LONGEST_HOLD;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

function take(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    if (isAbandoned(file)) rmSync(file, { force: true });
    return false;
  }
}

/**
 * Runs `work` while no other process holds the same lock.
 * @template T
 * @param {string} file
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true });
  while (!take(file)) await sleep(100);
  try {
    return await work();
  } finally {
    rmSync(file, { force: true });
  }
}
