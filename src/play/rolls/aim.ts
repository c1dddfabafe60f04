import { centreOf } from "../../foundry/scenes.ts";
import type { Point } from "../../rules/areas.ts";
import { metresTo, placeArea, type PlacedArea } from "../targeting/areas.ts";
import { type Target, type Token, toTargets } from "../targeting/targets.ts";
import { sceneInView, tokenOf } from "../world/actors.ts";
import type { Attempt } from "./attempt.ts";

/** Turns the tokens that a user picked, and perhaps a clicked point, into an attempt's targets. */
export class Aim {
  point: Point | null = null;
  /** Tokens chosen by hand in the dialog, beside those targeted on the map. */
  readonly added: Token[] = [];
  /** By actor UUID. */
  readonly unticked = new Set<string>();
  readonly modifiers = new Map<string, number>();
  readonly caster: Token | null;

  /** With `exact`, the tokens are the targets as they stand, and no area adds to them. */
  constructor(
    private readonly attempt: Attempt,
    public tokens: Token[],
    private readonly exact = false,
  ) {
    this.caster = tokenOf(attempt.actor);
  }

  get scene(): Scene.Implementation | null {
    return this.caster?.parent ?? this.tokens[0]?.parent ?? sceneInView();
  }

  get hasArea(): boolean {
    return !this.exact && this.attempt.takesTargets && Boolean(this.attempt.spell?.area.shape);
  }

  /** The token that an area is aimed at, unless a point was clicked. */
  private get anchor(): Token | undefined {
    return this.point
      ? undefined
      : [...this.tokens, ...this.added].find(({ parent }) => parent === this.scene);
  }

  private get focus(): Point | null {
    return this.point ?? (this.anchor ? centreOf(this.anchor) : null);
  }

  get placed(): PlacedArea | null {
    const { spell } = this.attempt;
    return this.hasArea && spell && this.scene ? placeArea(spell, this.scene, this.caster, this.focus) : null;
  }

  /** Everyone that could be a target, ticked or not. */
  get candidates(): Target[] {
    if (!this.attempt.takesTargets) return [];
    const inside = this.placed?.tokens;
    const byHand = this.added.filter((token) => !inside || token !== this.anchor);
    const targets = toTargets([...(inside ?? this.tokens), ...byHand]);
    return targets.map((target) => ({ ...target, modifier: this.modifiers.get(target.actor.uuid) ?? 0 }));
  }

  /** What is beyond the spell's range, which only warns: the area's place, or else each target. */
  get beyondRange(): { token: Token | null; metres: number }[] {
    const { caster, focus, attempt } = this;
    const range = attempt.spell?.range ?? null;
    if (range === null || !caster) return [];
    const tokens = attempt.aimed.flatMap(({ token }) => (token?.parent === caster.parent ? token : []));
    const places = this.placed
      ? [{ token: null, at: attempt.spell?.area.origin === "caster" ? null : focus }]
      : tokens.map((token) => ({ token, at: centreOf(token) }));
    return places
      .flatMap(({ token, at }) => (at ? { token, metres: metresTo(caster, at) } : []))
      .filter(({ metres }) => metres > range);
  }

  /** Hands the ticked targets to the attempt. */
  apply(): void {
    this.attempt.aimsArea = this.placed !== null;
    this.attempt.aimed = this.candidates.filter(({ actor }) => !this.unticked.has(actor.uuid));
  }
}
