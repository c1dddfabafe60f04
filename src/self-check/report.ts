import { FORMAT } from "../data/migrations/format.ts";
import { hasCanvas } from "../foundry/canvas.ts";
import { worldFormat } from "../play/world/format.ts";
import type { Result } from "./run.ts";

export function tally(results: Result[]): Record<Result["state"], number> {
  const count = (state: Result["state"]): number => results.filter((each) => each.state === state).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

/** For a bug report: in English whatever the language, and with no name from the world. */
export function reportText(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const { passed, failed, skipped } = tally(results);
  return [
    `Magia ${game.system.version}, data format ${FORMAT}, world format ${worldFormat()}`,
    `Foundry ${game.version}, language ${game.i18n.lang}, canvas ${hasCanvas() ? "on" : "off"}`,
    `Browser: ${navigator.userAgent}`,
    `Modules: ${modules.join(", ") || "none"}`,
    `Active GM: ${game.user.isActiveGM ? "this user" : "another user"}`,
    `${passed} passed, ${failed} failed, ${skipped} skipped`,
    "",
    ...results.map(({ id, state, detail }) => `${state.padEnd(7)} ${id}${detail && `: ${detail}`}`),
  ].join("\n");
}
