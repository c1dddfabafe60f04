// v13 and v14 store effects differently, and one practice world serves both.
import { CHANGE_TYPES } from "./constants.ts";
import { asData, asList, type Data, isPlain } from "./objects.ts";
import type { Generation } from "./release.ts";

export const SECONDS: Record<string, number> = {
  seconds: 1,
  minutes: 60,
  hours: 3600,
  days: 86_400,
  months: 30 * 86_400,
  years: 365 * 86_400,
};

const START_KEYS = { startTime: "time", startRound: "round", startTurn: "turn", combat: "combat" };

export function parseOrKeep(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function toV14(effect: Data): void {
  if (Array.isArray(effect.changes)) {
    asData((effect.system ??= {})).changes = asList(effect.changes).map(({ mode = 2, value, ...rest }) => ({
      type: CHANGE_TYPES[Number(mode)],
      value: parseOrKeep(value),
      ...rest,
    }));
    delete effect.changes;
  }
  const duration = asData(effect.duration);
  for (const units of ["turns", "rounds", "seconds"]) {
    if (typeof duration[units] === "number") Object.assign(duration, { value: duration[units], units });
    delete duration[units];
  }
  for (const [old, key] of Object.entries(START_KEYS)) {
    if ((duration[old] ?? null) !== null) asData((effect.start ??= {}))[key] = duration[old];
    delete duration[old];
  }
}

function toV13(effect: Data): void {
  const system = asData(effect.system);
  if (Array.isArray(system.changes)) {
    effect.changes = asList(system.changes).map(({ key, type = "add", value, priority }) => {
      const amount = type === "subtract" ? -Number(value) : value;
      const mode = CHANGE_TYPES.indexOf(type === "subtract" ? "add" : String(type));
      return { key, mode, priority, value: typeof amount === "string" ? amount : JSON.stringify(amount) };
    });
    delete system.changes;
  }
  const duration = asData(effect.duration);
  const units = String(duration.units ?? "seconds");
  if (typeof duration.value === "number") {
    duration[units in SECONDS ? "seconds" : units] = duration.value * (SECONDS[units] ?? 1);
  }
  for (const key of ["value", "units", "expiry", "expired"]) delete duration[key];
  if (isPlain(effect.start)) {
    for (const [old, key] of Object.entries(START_KEYS)) duration[old] = effect.start[key];
  }
  delete effect.start;
}

export const reshapeEffect = (effect: Data, generation: Generation): void =>
  generation === 14 ? toV14(effect) : toV13(effect);
