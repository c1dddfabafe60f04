import { DEFENCE_CHOICE, YSYSTEM_ATTRIBUTE } from "../../data/ysystem/choices.ts";
import type { Dose } from "../../data/ysystem/dose.ts";
import { beginCard } from "../../play/card-types/cast.ts";
import { reactAction } from "../../play/card-types/reactions.ts";
import { moveZoneAction } from "../../play/card-types/zone.ts";
import { breakFreeCheck } from "../../play/checks/break-free.ts";
import { COMMON_EFFECTS } from "../../play/effects/common.ts";
import { modifierEffect, modifierEffects } from "../../play/effects/modifier.ts";
import { COMMON_CARD_TYPES, type RuleSetParts } from "../../play/register.ts";
import { stepsOption, variantOption } from "../../play/rolls/cast-options.ts";
import { bonusOption, difficultyOption } from "../../play/rolls/options.ts";
import { WeaponAttempt } from "../../play/rolls/weapon.ts";
import { YsystemCast, ysystemCastCard } from "./cast.ts";
import { DoseAttempt, doseCard } from "./doses.ts";
import { featOption } from "./feats.ts";
import { giveCard } from "./handover.ts";
import { YSYSTEM_MODIFIERS } from "./modifiers.ts";
import { extraDiceOption, flashbackOption, helpersOption, professionOption } from "./options.ts";
import { FEAT_EFFECTS, poolEffects, UPKEEP_EFFECTS } from "./pool-effects.ts";
import { extraCostOption, requirePower } from "./power.ts";
import { guardAction, guardCard, parryAction, parryCard } from "./reactions.ts";
import { flawAction } from "./rerolls.ts";
import { mentalResistance, physicalResistance } from "./resistance.ts";
import { sleepCard } from "./sleep.ts";
import { damageFeatsOption, ysystemWeaponCard } from "./weapons.ts";

export const YSYSTEM_SETTINGS = { strictDefence: false, fullCost: false, ysystemSecrets: false };

/** All that Ysystem adds to the engine. */
export const YSYSTEM_PARTS: RuleSetParts = {
  effectKinds: [
    ...modifierEffects("bonuses", DEFENCE_CHOICE),
    ...modifierEffects("attributes", YSYSTEM_ATTRIBUTE),
    modifierEffect("bonuses", "armour", { synonyms: "armor" }),
    modifierEffect("bonuses", "dice", { synonyms: "dados, kocky" }),
    ...COMMON_EFFECTS,
    ...poolEffects("power"),
    ...poolEffects("stability"),
    ...FEAT_EFFECTS,
    ...UPKEEP_EFFECTS,
  ],
  cardTypes: [
    ...COMMON_CARD_TYPES,
    ysystemCastCard,
    beginCard(requirePower),
    ysystemWeaponCard,
    doseCard,
    giveCard,
    guardCard,
    parryCard,
    sleepCard,
  ],
  cardActions: [reactAction, moveZoneAction, guardAction, parryAction, flawAction],
  checkTypes: [physicalResistance, mentalResistance, breakFreeCheck],
  rollOptions: [
    variantOption,
    stepsOption,
    difficultyOption("skill"),
    extraDiceOption,
    professionOption,
    helpersOption,
    bonusOption,
    extraCostOption,
    damageFeatsOption,
    featOption,
    flashbackOption,
  ],
  modifiers: YSYSTEM_MODIFIERS,
  itemUses: [
    { id: "ysystemSpell", attempt: (item) => new YsystemCast(item) },
    { id: "ysystemWeapon", attempt: (item) => new WeaponAttempt(item) },
    { id: "ysystemDose", attempt: (item) => new DoseAttempt(item as Dose) },
  ],
};
