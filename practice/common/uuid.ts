import { COLLECTIONS } from "./structure.ts";

export interface Address {
  pack: string | null;
  /** Names and ids in turn, from the root document down. */
  path: string[];
}

export function addressOf(uuid: string): Address | null {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const wellFormed = parts.every((part, index) =>
    index % 2 ? part !== "" : Object.hasOwn(COLLECTIONS, part),
  );
  return wellFormed && parts.length % 2 === 0 ? { pack, path: parts } : null;
}
