import type { Variant } from "../../../data/spell-mechanics.ts";
import type { Spell } from "../../../data/spell.ts";
import { describeProblem, t } from "../../../foundry/i18n.ts";
import { LIMITS } from "../../../rules/limits.ts";
import type { Controls } from "../form/controls.ts";
import { type Editable, stored, storedList, write } from "../form/edits.ts";

const PATH = "system.variants";

type Fields = Record<string, unknown>;

export function storedVariants(spell: Editable): Variant[] {
  return storedList(spell, PATH) as Variant[];
}

function merged(base: unknown, changes: unknown): Fields {
  const { deepClone, mergeObject } = foundry.utils;
  return mergeObject(deepClone(base as Fields), deepClone((changes ?? {}) as Fields));
}

/** A spell as one of its variants has it. Editing that stores, in the variant, only the fields that then differ from the spell's own. */
export function variantEditor(spell: Editable, index: number): Editable {
  const own = (): Fields => stored(spell, "system") as Fields;
  const varied = (): Fields => merged(own(), storedVariants(spell)[index]?.system);
  return {
    system: spell.system,
    get _source(): object {
      return { ...spell._source, system: varied() };
    },
    update({ system, ...rest }: { system?: Fields }): Promise<unknown> {
      const { variants: edited, ...changes } = system ?? {};
      if (edited) return spell.update({ ...rest, system: { variants: edited } });
      const differing = Object.entries(merged(varied(), changes)).filter(
        ([id, value]) => JSON.stringify(value) !== JSON.stringify(own()[id]),
      );
      const variants = storedVariants(spell).map((each, at) =>
        at === index ? { ...each, system: Object.fromEntries(differing) } : each,
      );
      return spell.update({ ...rest, system: { variants } });
    },
  };
}

/** It starts as the spell is, under a name that no other variant has. */
export function addVariant(spell: Editable): Promise<void> {
  const variants = storedVariants(spell);
  if (variants.length >= LIMITS.variants)
    throw new Error(t("MAGIA.Problem.Conflict.tooManyVariants", LIMITS));
  const names = Array.from({ length: LIMITS.variants }, (_, index) =>
    t("MAGIA.Sheet.Variant.numbered", { n: index + 1 }),
  );
  const name = names.find((each) => variants.every((variant) => variant.name !== each));
  return write(spell, { path: PATH, value: [...variants, { name, system: {} }] });
}

/** The buttons that choose which form of the spell the sheet shows, and the name of the variant that it does. */
export function variantsView(spell: Spell, shown: number, controls: Controls): object | null {
  const { variants, problems } = spell.system;
  if (variants.length === 0) return null;
  const tabs = [spell.name, ...variants.map(({ name }) => name)].map((name, at) => ({
    name,
    index: at - 1,
    active: at - 1 === shown,
  }));
  const problem = problems.find(({ field }) => field.startsWith("variants") && field !== `variants.${shown}`);
  return {
    tabs,
    problem: problem && describeProblem(problem),
    index: shown,
    name:
      shown >= 0 &&
      controls.text(`${PATH}.${shown}.name`, t("MAGIA.Sheet.Variant.name"), { empty: "refuse" }),
  };
}
