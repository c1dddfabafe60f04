import type { StatusRule } from "../statuses.ts";

/** Every spell has an attack number, as every blow has. */
const attackNumber = (by: number): NonNullable<StatusRule["rolls"]> => [
  { of: [{ kinds: ["spell", "weapon"] }], to: "bonus", by },
];

/** The first three also cannot act, with or without these rules. */
export const D20_STATUSES: Record<string, StatusRule> = {
  sleep: { defence: -4, endedBy: "anyone" },
  stun: { defence: -4 },
  paralysis: { defence: -4 },
  silence: { silences: true, losesCasting: true },
  blind: { rolls: attackNumber(-4), defence: -2 },
  deaf: { ignores: "distraction" },
  restrain: { rolls: attackNumber(-2), defence: -2 },
  prone: { rolls: attackNumber(-2), meleeDefence: -2 },
  fear: { rolls: [{ to: "bonus", by: -2 }] },
  confusion: {
    rolls: [
      ...attackNumber(-2),
      { of: [{ kinds: ["check"], skills: ["concentration"] }], to: "bonus", by: -4 },
    ],
  },
  charm: { endedBy: "caster" },
  bless: { rolls: [{ to: "bonus", by: 1 }], save: 1 },
  curse: { rolls: [{ to: "bonus", by: -1 }], save: -1 },
  poison: { rolls: attackNumber(-2) },
  burning: { burns: "1d4" },
  frozen: { defence: -2, ends: "burning" },
  invisible: { defence: 4 },
  fly: { isAloft: true },
};
