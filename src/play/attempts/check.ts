import type { Being } from "../../data/actor.ts";
import type { Card } from "../../data/card.ts";
import type { Choices } from "../../data/choices.ts";
import type { Check } from "../../data/state.ts";
import { iconPath } from "../../foundry/effects.ts";
import type { Test } from "../../rules/test.ts";
import { requireOwned } from "../actors.ts";
import { Refusal } from "../refusal.ts";
import { Attempt, type Facts } from "./attempt.ts";

/** Concentration or Resistencia. A check with no id is one that was called for on the spot. */
export class CheckAttempt extends Attempt {
  constructor(
    actor: Being,
    private readonly owed: Check,
  ) {
    super(actor);
    this.secret = owed.secret;
  }

  get test(): Test {
    return this.actor.system.checkTest(this.owed, this.choices);
  }

  override get takesTargets(): boolean {
    return false;
  }

  override get offered(): (keyof Choices)[] {
    return super.offered.filter((choice) => choice === "bonus" || choice === "extraDice");
  }

  get facts(): Facts {
    const { id, kind } = this.owed;
    const casting = kind === "concentration" ? this.actor.system.activeCasting : null;
    const about = { title: casting?.name ?? "", label: `MAGIA.Check.${kind}`, img: iconPath("deed-check") };
    return { kind: "check", ...about, item: id, subject: kind, answers: casting?.card ?? "" };
  }

  /** Even the helpless roll what they owe. With no GM online, the suggested difficulty stands. */
  override checkActor(): void {
    requireOwned(this.actor);
    if (!this.owed.confirmed && !game.user.isGM && game.users.activeGM)
      throw new Refusal("MAGIA.Refusal.unconfirmed");
  }

  /** A casting waits for its check, so that result is never held back for the GM. */
  override perform(): Promise<Card | null> {
    if (this.owed.kind === "concentration" && this.choices.mode === "blind") this.choices.mode = "gm";
    return super.perform();
  }

  /** Rolled by the keeper, whose own roll mode has nothing to do with it. */
  performUnasked(): Promise<Card | null> {
    this.choices.mode = "public";
    return this.perform();
  }
}
