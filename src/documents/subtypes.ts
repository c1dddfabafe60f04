import { ruleSetOfType } from "../data/models.ts";
import { iconPath } from "../foundry/effects.ts";
import { enabledRuleSets } from "../play/world/settings.ts";

/** The subtypes that a create dialog offers. A dose is only ever brewed. */
export function offeredTypes(models: object): object {
  const enabled = enabledRuleSets();
  const types = Object.keys(models).filter((type) => {
    const ruleSet = ruleSetOfType(type);
    return type !== "ysystemDose" && (ruleSet === null || enabled.includes(ruleSet));
  });
  return { types };
}

export function artwork(models: object, type: unknown): string | null {
  return typeof type === "string" && type in models ? iconPath(`type-${type}`) : null;
}
