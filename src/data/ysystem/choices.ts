import type { Choice } from "../../rules/changes.ts";
import { type Attribute, ATTRIBUTES, type Defence, DEFENCES } from "../../rules/ysystem/values.ts";

export const YSYSTEM_ATTRIBUTE: Choice<Attribute> = {
  values: ATTRIBUTES,
  label: (id) => `MAGIA.Attribute.${id}`,
  synonyms: {
    car: "cha, char",
    des: "dex, obr",
    fue: "str, sil, fza",
    int: "intel, intelekt",
    per: "vni, vnim",
  },
};

export const DEFENCE_CHOICE: Choice<Defence> = {
  values: DEFENCES,
  label: (id) => `MAGIA.Defence.${id}`,
  synonyms: { agility: "agi, agil", composure: "apl", insight: "persp" },
};
