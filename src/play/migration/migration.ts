import { FORMAT } from "../../data/migrations/format.ts";
import { isOnDuty } from "../keeper/duty.ts";
import { worldFormat } from "./format.ts";

export { isNewerWorld } from "./format.ts";

export function registerMigration(): void {
  game.settings.register("magia", "formatVersion", { scope: "world", config: false, type: Number, default: 0 });
}

export async function migrateWorld(): Promise<void> {
  if (worldFormat() < FORMAT && (await isOnDuty(null))) await game.settings.set("magia", "formatVersion", FORMAT);
}
