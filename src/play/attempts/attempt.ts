import type { Being } from "../../data/actor.ts";
import type { Card, CardFacts, CardKind } from "../../data/card.ts";
import { type Choices, NO_CHOICES } from "../../data/choices.ts";
import type { SpellData } from "../../data/spell.ts";
import { selectedMode } from "../../foundry/modes.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type Bar, type Spread, sum, type Test } from "../../rules/test.ts";
import { nameOf, requireAwake, requireOwned } from "../actors.ts";
import { barOf } from "../bars.ts";
import { type Formula, rollAmounts, rollDice } from "../dice.ts";
import { isNewerWorld } from "../migration/format.ts";
import { type Odds, oddsOf, spreadOf } from "../outlook.ts";
import { postCard } from "../post.ts";
import { Refusal } from "../refusal.ts";
import { cardTarget, checkTargets, type Target } from "../targets.ts";

export type Facts = Partial<CardFacts> & { kind: CardKind; img: string };

/** Something that an actor is about to do. The dialog changes it, and nothing is written until `perform`. */
export abstract class Attempt {
  choices: Choices = { ...NO_CHOICES, mode: selectedMode() };
  /** Those that the user aims at. */
  aimed: Target[] = [];
  /** They are those inside an area, so that none means nobody. */
  aimsArea = false;
  readonly spell: SpellData | null = null;
  /** It follows from a private card. */
  protected secret = false;

  constructor(readonly actor: Being) {}

  /** What the card says of it, beside the roll and the targets. */
  abstract get facts(): Facts;
  /** Null if nothing is rolled. */
  abstract get test(): Test | null;

  get takesTargets(): boolean {
    return true;
  }

  /** Those that it will land on. */
  get targets(): Target[] {
    return this.takesTargets ? this.aimed : [];
  }

  get offered(): (keyof Choices)[] {
    return this.actor.system.offeredChoices;
  }

  /** In Power. */
  get cost(): number {
    return 0;
  }

  protected get formulas(): Formula[] {
    return [];
  }

  /** The test, if the dice are thrown now. */
  get rolled(): Test | null {
    return this.test;
  }

  /** What decides the outcome, be it now or at the end of a long casting. */
  get decisive(): Test | null {
    return this.test;
  }

  spread(test: Test): Spread[] {
    return spreadOf(this.actor.system.rules, test);
  }

  odds(test: Test, targets: Target[] = this.targets): Odds {
    const bars = targets.map((target) => this.bar(test, target));
    return oddsOf(this.actor.system.rules, this.spread(test), test, targets, bars);
  }

  bar(test: Test, { actor, modifier }: Target): Bar {
    return barOf(actor, test, modifier, null);
  }

  /** Throws if it cannot happen, whatever is chosen. */
  checkActor(): void {
    if (isNewerWorld()) throw new Refusal("MAGIA.Refusal.newerWorld");
    requireAwake(requireOwned(this.actor));
  }

  /** Throws if it cannot happen as it stands. */
  check(): void {
    this.checkActor();
    const { choices, actor } = this;
    checkTargets(this.targets, actor.system.rules.id, this.spell?.maxTargets ?? null);
    const { bonus, difficulty, extraDice, extraCost, helpers, damageFeats } = choices;
    const counts = [extraCost, helpers, damageFeats];
    const numbers = [
      bonus,
      difficulty ?? 0,
      extraDice,
      ...counts,
      ...this.targets.map(({ modifier }) => modifier),
    ];
    if (
      !numbers.every((n) => Number.isInteger(n) && Math.abs(n) <= LIMITS.modifier) ||
      counts.some((n) => n < 0)
    ) {
      throw new Refusal("MAGIA.Refusal.number", LIMITS);
    }
    if (choices.feat && choices.flashback) throw new Refusal("MAGIA.Refusal.featAndFlashback");
    if (choices.flashback && !this.offered.includes("flashback")) throw new Refusal("MAGIA.Void.used");
    if (Number(choices.feat) + damageFeats > (actor.system.pools.feats?.value ?? 0)) {
      throw new Refusal("MAGIA.Refusal.noFeats", { name: nameOf(actor) });
    }
  }

  /** Throws the dice and posts the card. */
  async perform(): Promise<Card | null> {
    this.check();
    const { actor, rolled, facts, test } = this;
    const { rules, formulaValues } = actor.system;
    const { mode, feat, flashback, extraCost, damageFeats } = this.choices;
    const targets = this.targets.map(cardTarget);
    const blind = mode === "blind";
    const thrown =
      rolled && (await rollDice(rules.diceCount(rolled.dice), rules.faces, sum(rolled.bonus), blind));
    const values = facts.values ?? { ...formulaValues };
    const { amounts, rolls } = await rollAmounts(this.formulas, values, blind);
    const chosen = { mode, feat, flashback, extraCost, damageFeats };
    return postCard(
      actor,
      { ...facts, ...chosen, values, targets, amounts, test, faces: thrown?.faces ?? [] },
      { rolls: thrown ? [thrown.roll, ...rolls] : rolls, secret: this.secret },
    );
  }
}
