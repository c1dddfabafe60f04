import { FORMAT } from "../../data/migrations/format.ts";

export function worldFormat(): number {
  return game.settings.get("magia", "formatVersion") || 0;
}

/** A later release has written here, so this one must not. */
export function isNewerWorld(): boolean {
  return worldFormat() > FORMAT;
}
