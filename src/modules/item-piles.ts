import { MODELS } from "../data/models.ts";
import { enabledRuleSets } from "../play/world/settings.ts";
import { RULE_SET_IDS } from "../rules/rule-sets.ts";

interface ItemPiles {
  API: { addSystemIntegration(settings: object): void };
}

function describeGear(): void {
  const [ruleSet] = enabledRuleSets();
  const spells = RULE_SET_IDS.map((id) => `${id}Spell`);
  (game as { itempiles?: ItemPiles }).itempiles?.API.addSystemIntegration({
    // The module offers a GM these settings again whenever this number rises.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: `${ruleSet}Npc`,
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: `${ruleSet}Weapon`,
    ITEM_CLASS_EQUIPMENT_TYPE: `${ruleSet}Armour`,
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    // Magia has no prices, so a merchant keeps them among the module's own flags.
    ITEM_PRICE_ATTRIBUTE: "flags.item-piles.system.price",
    ITEM_FILTERS: [{ path: "type", filters: spells.join(",") }],
    ITEM_SIMILARITIES: ["name", "type"],
    // Only plain gear has a quantity, and each dose has its own roll and expiry.
    UNSTACKABLE_ITEM_TYPES: Object.keys(MODELS.Item).filter((type) => type !== "gear"),
  });
}

export function registerItemPiles(): void {
  Hooks.once("item-piles-ready", describeGear);
}
