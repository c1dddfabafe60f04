import { registerAutomatedAnimations } from "./automated-animations.ts";
import { registerDiceSoNice } from "./dice-so-nice.ts";
import { registerItemPiles } from "./item-piles.ts";

/** Each does nothing unless its module is active. */
export function registerModules(): void {
  registerDiceSoNice();
  registerAutomatedAnimations();
  registerItemPiles();
}
