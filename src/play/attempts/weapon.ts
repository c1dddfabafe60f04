import type { Strike } from "../../data/actor.ts";
import type { Choices } from "../../data/choices.ts";
import type { Test } from "../../rules/test.ts";
import { requireOwned } from "../actors.ts";
import { type Formula, readyFormula } from "../dice.ts";
import { Refusal } from "../refusal.ts";
import { Attempt, type Facts } from "./attempt.ts";

export class WeaponAttempt extends Attempt {
  constructor(private readonly weapon: Item.Implementation) {
    super(requireOwned(weapon.parent));
  }

  get strike(): Strike {
    const strike = this.actor.system.strike(this.weapon, this.choices);
    if (!strike) throw new Refusal("MAGIA.Refusal.cannotUse", { name: this.weapon.name });
    return strike;
  }

  get test(): Test {
    return this.strike.test;
  }

  override get offered(): (keyof Choices)[] {
    return super.offered.includes("feat") ? [...super.offered, "damageFeats"] : super.offered;
  }

  get facts(): Facts {
    return {
      kind: "weapon",
      title: this.weapon.name,
      img: this.weapon.img ?? "",
      item: this.weapon.id ?? "",
    };
  }

  protected override get formulas(): Formula[] {
    const { damage, boost } = this.strike;
    const boosts = Array.from({ length: this.choices.damageFeats }, () => ({
      kind: "boost",
      formula: boost,
    }));
    return [{ kind: "damage", formula: damage }, ...boosts];
  }

  override checkActor(): void {
    super.checkActor();
    readyFormula(this.strike.damage, this.actor.system.formulaValues);
  }

  override check(): void {
    super.check();
    const max = this.strike.maxBoosts;
    if (this.choices.damageFeats > max) throw new Refusal("MAGIA.Refusal.damageFeats", { max });
  }
}
