import { report } from "../common/faults.ts";
import { G } from "./globals.ts";
import type { Actor, Data } from "./world.ts";

function untouched(control: Element): boolean {
  if (control instanceof HTMLSelectElement) {
    return [...control.options].every((option) => option.selected || !option.defaultSelected);
  }
  if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
    return control.checked === control.defaultChecked;
  }
  return "defaultValue" in control && "value" in control && control.value === control.defaultValue;
}

/**
 * Refuses a submit that would store an effect's result as the actor's own value.
 * It watches the write itself, so a sheet may still drop such values at any step before.
 */
export async function withoutSavedBonus(
  actor: Actor,
  form: HTMLFormElement,
  submit: () => unknown,
): Promise<void> {
  const { flattenObject, getProperty } = G.foundry.utils;
  const suspects = Object.entries(flattenObject(actor.overrides ?? {})).filter(([path]) => {
    const controls = [...form.querySelectorAll(`[name="${CSS.escape(path)}"]:enabled`)];
    return controls.length > 0 && controls.every(untouched);
  });
  const hook = G.Hooks.on("preUpdateActor", (updated: Actor, changes: Data) => {
    if (updated.uuid !== actor.uuid) return true;
    const saved = suspects.find(([path, modified]) => {
      const value = getProperty(changes, path);
      if (value === undefined || value === getProperty(actor._source, path)) return false;
      return value === modified || value === getProperty(actor, path);
    });
    if (saved)
      report(`The sheet would save the effect-modified value of ${saved[0]}: bind its input to _source.`);
    return !saved;
  });
  try {
    await submit();
  } finally {
    // A sheet may start its update without awaiting it.
    setTimeout(() => G.Hooks.off("preUpdateActor", hook));
  }
}
