import { CHANGE_TYPES } from "../../common/constants.ts";
import { parseOrKeep } from "../../common/effect-shapes.ts";
import { report } from "../../common/faults.ts";
import { DataModel } from "../../common/model.ts";
import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import type { Document } from "../document.ts";
import { Hooks } from "../hooks.ts";

export interface Change extends Data {
  key: string;
  value: unknown;
  priority: number | null;
}

export const typeOf = (change: Change): string => String(change.type ?? CHANGE_TYPES[Number(change.mode)]);

function combine(type: string, current: unknown, delta: unknown): unknown {
  if (type === "override" || current === null || current === undefined) return delta;
  if (typeof current === "number") {
    const amount = Number(delta) || 0;
    const results: Record<string, number> = {
      add: current + amount,
      subtract: current - amount,
      multiply: current * amount,
      upgrade: Math.max(current, amount),
      downgrade: Math.min(current, amount),
    };
    return results[type] ?? current;
  }
  if (typeof current === "boolean")
    return ["add", "upgrade"].includes(type) ? current || !!delta : current && !!delta;
  if (type !== "add") return current;
  if (current instanceof Set) return new Set([...current, ...[delta].flat()]);
  return Array.isArray(current) ? current.concat(delta) : `${String(current)}${String(delta)}`;
}

/** Applies one change to prepared data. A field of the model cleans the result, so its bounds hold. */
export function applyChange(actor: Document, change: Change): Data {
  const type = typeOf(change);
  const current = getProperty(actor, change.key);
  const delta = typeof current === "string" ? change.value : parseOrKeep(change.value);
  const changes: Data = {};
  if (type === "custom") {
    Hooks.call("applyActiveEffect", actor, change, current, delta, changes);
    return changes;
  }
  const inSystem = change.key.startsWith("system.") && actor.system instanceof DataModel;
  const field = inSystem ? (actor.system as DataModel).schema.getField(change.key.slice(7)) : undefined;
  let value = combine(type, current, delta);
  if (field) {
    value = field.clean(value);
    if (field.validate(value)) return changes;
    value = field.initialize(value, actor.system as DataModel);
  }
  try {
    setProperty(actor, change.key, value);
  } catch {
    report(`An effect cannot change ${change.key}`);
  }
  return { [change.key]: value };
}
