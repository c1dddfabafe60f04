import { notify, t } from "../foundry/i18n.ts";
import { isNewerWorld } from "../play/world/format.ts";

const BURST_MS = 100;

/** This release would save a newer world's documents without the fields that it does not know. */
export function guardNewerWorld(): void {
  const explain = foundry.utils.debounce(() => notify("warn", t("MAGIA.Migration.refused")), BURST_MS);
  const allow = (): boolean => {
    if (!isNewerWorld()) return true;
    explain();
    return false;
  };
  for (const action of ["preCreate", "preUpdate", "preDelete"] as const) {
    Hooks.on(`${action}Actor`, allow);
    Hooks.on(`${action}Item`, allow);
    Hooks.on(`${action}ActiveEffect`, allow);
  }
  Hooks.on("preCreateChatMessage", ({ type }) => type === "base" || allow());
  Hooks.on("preUpdateChatMessage", ({ type }) => type === "base" || allow());
  Hooks.on(
    "preUpdateToken",
    (_token, changes) => !["delta", "actorLink", "actorId"].some((key) => key in changes) || allow(),
  );
}
