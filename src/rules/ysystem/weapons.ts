import type { Attributes } from "./values.ts";

/** Fixed damage is `base` + `share` × an attribute. `feats` is the most proezas that can add dice to it. */
export const WEAPONS = {
  unarmed: { skill: "fighting", base: 1, attribute: "fue", share: 0.5, feats: 2 },
  oneHanded: { skill: "fighting", base: 3, attribute: "fue", share: 1, feats: 2 },
  twoHanded: { skill: "fighting", base: 3, attribute: "fue", share: 1.5, feats: 2 },
  missile: { skill: "marksmanship", base: 3, attribute: "per", share: 1, feats: 2 },
  shortFirearm: { skill: "marksmanship", base: 7, attribute: "per", share: 1, feats: 3 },
  longFirearm: { skill: "marksmanship", base: 11, attribute: "per", share: 1, feats: 3 },
  lethal: { skill: "marksmanship", base: 15, attribute: "per", share: 1, feats: 3 },
} as const;

export type WeaponKind = keyof typeof WEAPONS;

export function weaponDamage(kind: WeaponKind, attributes: Attributes): number {
  const { base, attribute, share } = WEAPONS[kind];
  return Math.max(0, Math.floor(base + share * attributes[attribute]));
}
