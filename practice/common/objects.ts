export type Data = Record<string, unknown>;

/** An object literal of any realm counts, such as one from another window. */
export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

export const asData = (value: unknown): Data => (isPlain(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);

export function mapValues<T, U>(
  object: Record<string, T>,
  fn: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, fn(value, key)]));
}

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((cls) => value instanceof cls)?.name ?? "Unknown";
}

/** Copies arrays and plain objects. Anything else, a Set or a model included, is shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export const duplicate = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((value, index) => objectsEqual(value, b[index]));
  }
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => objectsEqual(a[key], b[key]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || typeof object !== "object" || object === null) return undefined;
  if (path in object) return (object as Data)[path];
  let value: unknown = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function hasProperty(object: unknown, path: string): boolean {
  const dot = path.lastIndexOf(".");
  const holder = dot < 0 ? object : getProperty(object, path.slice(0, dot));
  return getProperty(object, path) !== undefined || (isPlain(holder) && path.slice(dot + 1) in holder);
}

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function setProperty(object: object, path: string, value: unknown): boolean {
  const dot = path.indexOf(".");
  const key = dot < 0 ? path : path.slice(0, dot);
  if (UNSAFE_KEYS.has(key)) return false;
  const holder = object as Data;
  if (dot >= 0) {
    const rest = path.slice(dot + 1);
    if (rest.split(".").some((inner) => UNSAFE_KEYS.has(inner))) return false;
    return setProperty((holder[key] ??= {}) as Data, rest, value);
  }
  if (key in holder && holder[key] === value) return false;
  holder[key] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expand(inner));
  return expanded;
}

export const expandObject = (object: Data): Data => expand(object) as Data;

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (inner && !(key in original)) continue;
    if (isPlain(before) && isPlain(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!objectsEqual(before, value)) diff[key] = value;
  }
  return diff;
}
