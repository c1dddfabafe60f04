import { isRecord } from "../record.ts";
import type { Data, Step } from "./step.ts";

/** The pools of format 1. A step never follows later changes to the rules. */
const POOLS = ["health", "power", "stability", "feats"];

function numberIn(value: unknown): number | null {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : null;
}

function repairs(pool: Data, stale: boolean): Data {
  const keys = ["value", "max"].filter((key) => key in pool && (stale || numberIn(pool[key]) !== pool[key]));
  return Object.fromEntries(keys.map((key) => [key, numberIn(pool[key])]));
}

/** A pool holds a number or null, which stands for a full pool or a maximum by formula. */
export const numericPools: Step = {
  to: 1,
  changes({ documentName, source: { system }, stale }) {
    if (documentName !== "Actor" || !isRecord(system)) return null;
    const pools = POOLS.flatMap((name) => {
      const pool = system[name];
      const repaired = isRecord(pool) ? repairs(pool, stale) : {};
      return Object.keys(repaired).length > 0 ? [[name, repaired] as const] : [];
    });
    return pools.length > 0 ? { system: Object.fromEntries(pools) } : null;
  },
};
