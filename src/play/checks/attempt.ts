import type { MagiaActor } from "../../data/actor.ts";
import type { Card, CardFacts } from "../../data/card.ts";
import type { Check } from "../../data/state.ts";
import { iconPath } from "../../foundry/effects.ts";
import type { BaseRoll } from "../../rules/modifiers.ts";
import { checkTypes, guardsCasting } from "../cards/check-type.ts";
import { Attempt, type Facts } from "../rolls/attempt.ts";
import { requireOwned } from "../world/actors.ts";
import { Refusal } from "../world/refusal.ts";

/** The roll that a check asks of an actor, before any choice. */
export function checkRoll(actor: MagiaActor, check: Check): BaseRoll {
  const type = checkTypes.get(actor.system.rules.id, check.kind);
  if (!type) throw new Refusal("MAGIA.Void.check");
  return type.roll(actor, check);
}

/** Rolling a check. One with no id was called for on the spot. */
export class CheckAttempt extends Attempt {
  constructor(
    actor: MagiaActor,
    private readonly owed: Check,
  ) {
    super(actor);
    this.secret = owed.secret;
  }

  protected get baseRoll(): BaseRoll {
    return checkRoll(this.actor, this.owed);
  }

  override get takesTargets(): boolean {
    return false;
  }

  get facts(): Facts {
    const { actor, owed } = this;
    const answers = guardsCasting(actor, owed) ? (actor.system.activeCasting?.card ?? "") : "";
    return { kind: "check", ...checkFacts(actor, owed), item: owed.id, subject: owed.kind, answers };
  }

  /** Even the helpless roll what they owe. With no GM online, the suggested difficulty stands. */
  override checkActor(): void {
    requireOwned(this.actor);
    if (!this.owed.confirmed && !game.user.isGM && game.users.activeGM)
      throw new Refusal("MAGIA.Refusal.unconfirmed");
  }

  /** A casting waits for its check, so that result is never held back for the GM. */
  override perform(): Promise<Card | null> {
    if (guardsCasting(this.actor, this.owed) && this.mode === "blind") this.mode = "gm";
    return super.perform();
  }

  /** Rolled by the keeper, whose own roll mode has nothing to do with it. */
  performUnasked(): Promise<Card | null> {
    this.mode = "public";
    return this.perform();
  }
}

/** How a card names a check: by its type and, if it guards a casting, by that spell. */
export function checkFacts(actor: MagiaActor, check: Check): Pick<CardFacts, "title" | "label" | "img"> {
  const title = guardsCasting(actor, check) ? (actor.system.activeCasting?.name ?? "") : "";
  return { title, label: `MAGIA.Check.${check.kind}`, img: iconPath("deed-check") };
}
