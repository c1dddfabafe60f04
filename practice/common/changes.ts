// Inside the table and on the wire, changes use v13's keys: "-=key" deletes and "==key" replaces.
import { fault } from "./faults.ts";
import { type Data, deepClone, expandObject, isEmpty, isPlain, objectsEqual } from "./objects.ts";
import { isV14 } from "./release.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export const DELETE = new ForcedDeletion();

const isSpecial = (key: string): boolean => key.startsWith("-=") || key.startsWith("==");
export const bareKey = (key: string): string => (isSpecial(key) ? key.slice(2) : key);

/** Reads changes as a system of the running generation writes them. */
export function fromDialect(changes: Data): Data {
  if (!isV14()) return changes;
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isSpecial(key)) fault(`The key "${key}" is deprecated in v14: use _del or _replace`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = value.value;
    else result[key] = isPlain(value) ? fromDialect(value) : value;
  }
  return result;
}

export function toDialect(changes: Data): Data {
  if (!isV14()) return changes;
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) result[bareKey(key)] = DELETE;
    else if (key.startsWith("==")) result[bareKey(key)] = new ForcedReplacement(value);
    else result[key] = isPlain(value) ? toDialect(value) : value;
  }
  return result;
}

/** What `recursive: false` means: each top-level key replaces the stored value. */
export function replacing(changes: Data): Data {
  const keyFor = (key: string, value: unknown): string =>
    typeof value === "object" && value && !isSpecial(key) ? `==${key}` : key;
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [keyFor(key, value), value]));
}

/** Objects merge, and everything else, arrays included, is replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = bareKey(key);
    if (name === "__proto__" || value === undefined) continue;
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`The value of the deletion key "${key}" must be null`);
      delete target[name];
    } else if (isPlain(value)) {
      const stored = target[key];
      target[name] = applyChanges(isPlain(stored) ? stored : {}, value);
    } else target[name] = deepClone(value);
  }
  return target;
}

/** The cleaned values at the paths that `changes` names; with `diff`, only those that differ. */
export function effectiveChanges(changes: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = bareKey(key);
    const [was, is] = [before[name], after[name]];
    if (diff && objectsEqual(was, is)) continue;
    if (is === undefined) {
      if (key.startsWith("-=")) result[key] = null;
    } else if (key === name && isPlain(value) && isPlain(was) && isPlain(is)) {
      const inner = effectiveChanges(value, was, is, diff);
      if (!isEmpty(inner)) result[key] = inner;
    } else result[key.startsWith("-=") ? name : key] = deepClone(is);
  }
  return result;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  if (typeof original !== "object" || typeof other !== "object") {
    throw new Error("One of original or other are not Objects!");
  }
  const [right, wrong] = isV14()
    ? (["applyOperators", "performDeletions"] as const)
    : (["performDeletions", "applyOperators"] as const);
  if (wrong in options) fault(`mergeObject takes ${right}, not ${wrong}, in this version`);
  const target = options.inplace === false ? deepClone(original) : original;
  for (const [key, value] of Object.entries(target)) {
    if (!key.includes(".")) continue;
    delete target[key];
    merge(target, expandObject({ [key]: value }), {}, false);
  }
  const operators = options[right] ?? false;
  const expanded = Object.keys(other ?? {}).some((key) => key.includes(".")) ? expandObject(other) : other;
  return merge(target, operators ? fromDialect(expanded) : (expanded ?? {}), options, operators);
}

function merge(target: Data, other: Data, options: MergeOptions, operators: boolean): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  for (const [key, value] of Object.entries(other)) {
    const stored = target[key];
    if (key === "__proto__") continue;
    if (operators && isSpecial(key)) applyChanges(target, { [key]: value });
    else if (isPlain(value) && recursive && typeof stored === "object" && stored && !Array.isArray(stored)) {
      merge(stored as Data, value, { ...options, insertKeys: insertValues }, operators);
    } else if (key in target ? overwrite : insertKeys) {
      target[key] = isPlain(value) ? merge({}, value, {}, operators) : value;
    }
  }
  return target;
}
