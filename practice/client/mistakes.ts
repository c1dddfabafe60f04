// Mistakes that Foundry lets pass in silence, with data lost or doubled.
import { fault } from "../common/faults.ts";
import type { DataField } from "../common/field.ts";
import type { DataModel } from "../common/model.ts";
import { ArrayField } from "../common/nested-fields.ts";
import { asData, asList, type Data, flattenObject, isEmpty, isPlain } from "../common/objects.ts";
import { isV14 } from "../common/release.ts";
import { collectionOf, embeddedIn } from "../common/structure.ts";
import { configOf, game } from "./state.ts";

/** What this client is in the middle of, for as long as it runs without awaiting. */
const running: { writeBy?: string; query?: string } = {};

export function during<T>(activity: keyof typeof running, value: string, action: () => T): T {
  running[activity] = value;
  try {
    return action();
  } finally {
    delete running[activity];
  }
}

export function checkWriter(): void {
  if (running.writeBy && running.writeBy !== game.userId && !game.user.isActiveGM) {
    fault("A write from a hook that every client runs: check the hook's userId, or isActiveGM");
  }
}

export function checkTrust(userId: string | null): void {
  if (userId !== game.userId && running.query?.includes(`"${userId}"`)) {
    fault("A query handler tests the permissions of a user named in its payload, which anyone can forge");
  }
}

function checkFields(field: DataField, value: unknown, stored: unknown, path: string): void {
  if (field instanceof ArrayField && isPlain(value) && Array.isArray(stored)) {
    const whole = (old: unknown, index: number): boolean =>
      index in value && Object.keys(asData(old)).every((key) => key in asData(value[index]));
    if (!stored.every(whole))
      fault(`${path} is an array: patching one element loses the rest. Send it whole`);
  }
  for (const [inner, part, key] of field.parts(value)) {
    if (!inner && part !== undefined)
      fault(`${path}.${key} is not declared in the data model, and would be lost`);
    if (inner) checkFields(inner, part, (stored as Data | undefined)?.[key], `${path}.${key}`);
  }
}

function checkEffect(data: Data, parentType: unknown): void {
  const duration = asData(data.duration);
  if (!isV14() && ("changes" in asData(data.system) || "value" in duration || "expiry" in duration)) {
    fault("v13 does not know an effect's system.changes, duration.value or duration.expiry");
  }
  if (/spell/i.test(String(parentType)) && data.transfer === undefined) {
    fault("An effect on a spell transfers to the caster unless it has transfer: false");
  }
}

/** Checks data on its way to be saved, and migrates it. `stored` is the source that an update changes. */
export function checkInput(name: string, data: Data, stored?: Data, parentItem?: Data): void {
  const type = data.type ?? stored?.type;
  const types = game.documentTypes[name];
  if (typeof data.type === "string" && types && !types.includes(data.type)) {
    fault(`"${data.type}" is not a subtype of ${name} that system.json declares`);
  }
  if (name === "ActiveEffect") checkEffect(data, stored ? undefined : parentItem?.type);
  if (name === "ChatMessage" && ("roll" in data || "user" in data)) {
    fault("A chat message takes rolls and author, not roll and user");
  }
  if (name === "MeasuredTemplate" && isV14()) fault("MeasuredTemplate is deprecated in v14: use a Region");
  const model = configOf(name)?.dataModels[String(type ?? "base")];
  const system = data.system ?? data["==system"];
  if (model && isPlain(system)) {
    checkFields(model.schema, model.migrateDataSafe(system), stored?.system, `${name}.system`);
  }
  if (name === "Token" && isPlain(data.delta)) {
    const base = game.actors.get(String(data.actorId ?? stored?.actorId));
    checkInput("Actor", { system: data.delta.system }, base?._source);
  }
  for (const child of embeddedIn(name)) {
    const key = collectionOf(child);
    for (const entry of asList(data[key]).filter(isPlain)) {
      const old = asList(stored?.[key]).find(({ _id }) => _id === entry._id);
      checkInput(child, entry, old, name === "Item" ? { type } : undefined);
    }
  }
}

/** Updates pass through `migrateData` too, so given nothing it must add nothing. */
export function checkMigration(model: typeof DataModel): void {
  const added = model.migrateDataSafe({});
  if (!isEmpty(added)) {
    const keys = Object.keys(flattenObject(added)).join(", ");
    fault(`${model.name}.migrateData adds ${keys} to partial data, which overwrites stored values`);
  }
}
