import { isSpell, type Spell, type SpellData } from "../../data/spell.ts";
import { YsystemSpell } from "../../data/ysystem/spell.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { orRefuse, requireGM } from "../../play/world/refusal.ts";

/* Y11: a player starts to learn a learnable spell. Any other is the GM's to give. */

export function isLearning({ system }: Spell): boolean {
  return system instanceof YsystemSpell && system.learning;
}

/** How this user comes by a spell for a character: at once, by learning it, or not at all. */
export function wayToGet(spell: SpellData): "add" | "learn" | "reserved" {
  if (game.user.isGM || !(spell instanceof YsystemSpell)) return "add";
  return spell.learnable ? "learn" : "reserved";
}

export async function markLearned(spell: Spell): Promise<void> {
  await orRefuse(() => {
    requireGM();
    return spell.update({ system: { learning: false } });
  });
}

/** The GM has the next step, and so is told when a player starts to learn. */
export function registerLearning(): void {
  Hooks.on("createItem", (item: unknown, _options, user) => {
    if (!game.user.isGM || user === game.user.id || !isSpell(item) || !isLearning(item)) return;
    notify("info", t("MAGIA.Notice.learning", { name: item.name, actor: item.parent?.name ?? "" }));
  });
}
