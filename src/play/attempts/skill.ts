import type { Being } from "../../data/actor.ts";
import type { Choices } from "../../data/choices.ts";
import { iconPath } from "../../foundry/effects.ts";
import type { Test } from "../../rules/test.ts";
import { Refusal } from "../refusal.ts";
import { Attempt, type Facts } from "./attempt.ts";

export class SkillAttempt extends Attempt {
  constructor(
    actor: Being,
    private readonly skill: string,
  ) {
    super(actor);
  }

  get test(): Test {
    const test = this.actor.system.skillTest(this.skill, this.choices);
    if (!test) throw new Refusal("MAGIA.Refusal.cannotUse", { name: this.skill });
    return test;
  }

  override get takesTargets(): boolean {
    return this.test.against !== null;
  }

  override get offered(): (keyof Choices)[] {
    return ["difficulty", ...super.offered];
  }

  /** The skill is the first term of its own roll. */
  get facts(): Facts {
    const { dice, bonus } = this.test;
    const [first] = [...dice, ...bonus];
    return {
      kind: "skill",
      title: first?.name ?? "",
      label: first?.label ?? "",
      img: iconPath("deed-skill"),
    };
  }
}
