import type { ActorData } from "../../../data/actor.ts";
import { t } from "../../../foundry/i18n.ts";
import type { Term } from "../../../rules/roll.ts";
import { changeName, poolName } from "../../../words/format.ts";
import type { Control, Controls } from "../form/controls.ts";
import { type Figure, part, sumFigure } from "../tips.ts";

/** A pool, as actor/meter.hbs draws it. */
export interface Meter {
  pool: string;
  label: string;
  value: number;
  max: number;
  fill: number;
  current: Control;
  maximum: Control;
}

export function meter(
  system: ActorData,
  controls: Controls,
  pool: string,
  current: Partial<Control>,
  maximum: Partial<Control>,
): Meter {
  const { value, max } = system.pools[pool] ?? { value: 0, max: 0 };
  const label = poolName(system.rules.id, pool);
  return {
    pool,
    label,
    value,
    max,
    fill: max > 0 ? Math.min(1, value / max) : 0,
    current: controls.number(`system.${pool}.value`, label, { value, empty: "refuse", ...current }),
    maximum: controls.number(`system.${pool}.max`, t("MAGIA.Sheet.maximum", { name: label }), maximum),
  };
}

/** An attribute as effects leave it, or null if they leave it as it was typed. */
export function changedAttribute(system: ActorData, key: string, typed: Control): Figure | null {
  const now = system.attributes[key] ?? 0;
  if (now === typed.value) return null;
  const spells: Term[] = system.bonusTerms(key).filter(({ name }) => name);
  return sumFigure(`now-${key}`, typed.label, now, [
    part(t("MAGIA.Sheet.Why.own"), Number(typed.value)),
    ...spells,
  ]);
}

/** Inputs for bonuses that last, such as those of a talent or a ring. */
export function bonusControls({ rules }: ActorData, controls: Controls, kinds: readonly string[]): Control[] {
  return kinds.map((kind) => controls.number(`system.bonuses.${kind}`, changeName(rules.id, kind)));
}
