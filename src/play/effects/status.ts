import type { Choice } from "../../rules/changes.ts";
import { SPELL_STATUSES } from "../../rules/statuses.ts";
import type { EffectKind } from "./effect-kind.ts";

export const STATUS_CHOICE: Choice = {
  values: SPELL_STATUSES,
  label: (id) => `MAGIA.Status.${id}`,
  synonyms: {
    blind: "ciego, slepota, slepy",
    deaf: "sordo, hluchota, hluchy",
    sleep: "sleeping, sueno, spi",
    paralysis: "paralyzed, paralisis, paralyza",
    fear: "miedo",
    poison: "veneno, jed",
  },
};

export const statusEffect: EffectKind = {
  id: "status",
  label: "MAGIA.Change.status",
  synonyms: "condition",
  input: { type: "choice", ...STATUS_CHOICE, problem: "MAGIA.Problem.status" },
  timing: "lasting",
  whileLasting: (status) => ({ statuses: [status] }),
};
