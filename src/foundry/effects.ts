import { isV14 } from "./version.ts";

/** CONST.ACTIVE_EFFECT_MODES.ADD in v13, and CONST.ACTIVE_EFFECT_SHOW_ICON in v14. */
const ADD = 2;
const SHOW_ICON = { conditional: 1, always: 2 };

export interface EffectParts {
  additions: { key: string; value: number }[];
  statuses: string[];
  /** Show its icon on the token. */
  shown: boolean;
}

/**
 * The version-specific fields of an Active Effect. It gets no core duration, so that v14 never expires it too.
 * v13 draws only effects with a duration or a status, so a shown one with neither gets a status of its own.
 */
export function effectFields({ additions, statuses, shown }: EffectParts): Record<string, unknown> {
  if (isV14()) {
    const changes = additions.map(({ key, value }) => ({ key, value, type: "add", phase: "initial" }));
    return { statuses, system: { changes }, showIcon: shown ? SHOW_ICON.always : SHOW_ICON.conditional };
  }
  const changes = additions.map(({ key, value }) => ({ key, value: String(value), mode: ADD }));
  return { statuses: shown && statuses.length === 0 ? ["magiaSpell"] : statuses, changes };
}

export function iconPath(name: string): string {
  return `systems/magia/icons/${name}.svg`;
}

/** Adds the statuses that core lacks. `push` is the one change that v14's registry takes. */
export function addStatuses(ids: readonly string[]): void {
  for (const id of ids) {
    if (CONFIG.statusEffects.some((status) => status.id === id)) continue;
    CONFIG.statusEffects.push({ id, name: `MAGIA.Status.${id}`, img: iconPath(`status-${id}`) });
  }
}
