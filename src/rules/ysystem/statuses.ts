import type { StatusRule } from "../statuses.ts";

/** The defence that they change is Agility. The first three also cannot act, with or without these rules. */
export const YSYSTEM_STATUSES: Record<string, StatusRule> = {
  sleep: { halvesDefence: true, endedBy: "anyone" },
  stun: { halvesDefence: true },
  paralysis: { halvesDefence: true },
  silence: { silences: true },
  blind: { rolls: [{ of: [{ trait: "atOthers" }], to: "dice", by: -2 }], halvesDefence: true },
  deaf: { failsSkill: "hearing" },
  restrain: { rolls: [{ of: [{ attributes: ["des"] }], to: "dice", by: -1 }], halvesDefence: true },
  prone: { rolls: [{ of: [{ trait: "attack" }], to: "dice", by: -1 }], meleeDefence: -3 },
  fear: { rolls: [{ to: "dice", by: -1 }] },
  confusion: { rolls: [{ of: [{ attributes: ["int", "per"] }], to: "dice", by: -1 }] },
  charm: { endedBy: "caster" },
  bless: { rolls: [{ to: "bonus", by: 2 }] },
  curse: { rolls: [{ to: "bonus", by: -2 }] },
  poison: {
    rolls: [
      { of: [{ attributes: ["fue"] }, { kinds: ["check"], skills: ["physical"] }], to: "dice", by: -1 },
    ],
  },
  burning: { burns: "3" },
  frozen: { defence: -3, ends: "burning" },
  invisible: { defence: 6 },
  fly: { isAloft: true },
};
