import { spellFromSource } from "../../data/card.ts";
import type { Choices } from "../../data/choices.ts";
import type { Dose } from "../../data/dose.ts";
import type { SpellData } from "../../data/spell.ts";
import type { Grade, Spread, Test } from "../../rules/test.ts";
import { requireOwned } from "../actors.ts";
import { Refusal } from "../refusal.ts";
import type { Facts } from "./attempt.ts";
import { Spellwork } from "./spellwork.ts";

function spellIn(dose: Dose): SpellData {
  try {
    return spellFromSource("ysystem", dose.system.spell);
  } catch {
    throw new Refusal("MAGIA.Void.invalid");
  }
}

/** Y10: no roll and no Power. The kept result stands for the roll. */
export class DoseAttempt extends Spellwork {
  constructor(readonly dose: Dose) {
    super(requireOwned(dose.parent), spellIn(dose), dose.system.identity);
  }

  get landsNow(): boolean {
    return true;
  }

  get kept(): Grade {
    return { total: this.dose.system.total, critical: this.dose.system.critical, fumble: false };
  }

  get test(): Test {
    const test = this.actor.system.spellTest(this.spell, this.choices);
    if (!test) throw new Refusal("MAGIA.Refusal.otherRuleSet", { name: this.dose.name });
    return { ...test, dice: [], bonus: [] };
  }

  override get rolled(): null {
    return null;
  }

  override spread(): Spread[] {
    return [{ grade: this.kept, ways: 1 }];
  }

  override get offered(): (keyof Choices)[] {
    return [];
  }

  get facts(): Facts {
    const { name, img, id, system } = this.dose;
    const { identity, values, spell } = system;
    const about = { title: name, img: img ?? "", item: id ?? "" };
    return {
      kind: "dose",
      ...about,
      spell,
      identity,
      values,
      kept: this.kept,
      pierces: this.spell.ignoresArmour,
    };
  }

  override checkActor(): void {
    super.checkActor();
    if (this.dose.system.isSpoiled) throw new Refusal("MAGIA.Refusal.spoiled", { name: this.dose.name });
    if (this.spell.rules !== this.actor.system.rules)
      throw new Refusal("MAGIA.Refusal.otherRuleSet", { name: this.dose.name });
  }
}
