import type { Being } from "../data/actor.ts";
import type { RuleSetId } from "../rules/test.ts";

const SWITCHES = {
  strictDefence: false,
  fullCost: false,
  ysystemSecrets: false,
  d20Secrets: true,
  autoConcentration: false,
} as const;

type Switch = keyof typeof SWITCHES;

export function registerSettings(): void {
  const world = (key: string): { name: string; hint: string; scope: "world"; config: true } => ({
    name: `MAGIA.Setting.${key}.name`,
    hint: `MAGIA.Setting.${key}.hint`,
    scope: "world",
    config: true,
  });
  game.settings.register("magia", "ruleSets", {
    ...world("ruleSets"),
    type: String,
    default: "unchosen",
    choices: {
      unchosen: "MAGIA.Welcome.unchosen",
      ysystem: "MAGIA.RuleSet.ysystem",
      d20: "MAGIA.RuleSet.d20",
      both: "MAGIA.Welcome.both",
    },
  });
  for (const key of Object.keys(SWITCHES) as Switch[]) {
    game.settings.register("magia", key, { ...world(key), type: Boolean, default: SWITCHES[key] });
  }
}

export function isOn(key: Switch): boolean {
  return game.settings.get("magia", key);
}

/** The rule sets that create dialogs offer. What is already stored works either way. */
export function enabledRuleSets(): RuleSetId[] {
  const chosen = game.settings.get("magia", "ruleSets");
  return chosen === "ysystem" || chosen === "d20" ? [chosen] : ["ysystem", "d20"];
}

/** Whether this user is kept from the numbers of a GM's character. One that is gone counts as the GM's. */
export function keepsSecrets(ruleSet: RuleSetId, actor: Being | null): boolean {
  return !game.user.isGM && isOn(`${ruleSet}Secrets`) && !actor?.hasPlayerOwner && !actor?.isOwner;
}

export function hidesNumbersOf(actor: Being): boolean {
  return keepsSecrets(actor.system.rules.id, actor);
}
