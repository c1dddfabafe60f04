import { type ActorData, isActor, type MagiaActor } from "../../data/actor.ts";
import type { Carried, Difference } from "../../data/receipt.ts";
import type { ActorState, Check } from "../../data/state.ts";
import type { Casting, CastingEnd } from "../../rules/casting.ts";
import { clamp } from "../../rules/limits.ts";
import { fightOf } from "../world/fights.ts";
import { carry } from "./carried.ts";
import { guardsCasting } from "./check-type.ts";

function without<T>(list: readonly T[], others: readonly T[], key: (each: T) => string): T[] {
  return list.filter((each) => !others.some((other) => key(other) === key(each)));
}

function listChange<T>(
  before: T[],
  after: T[],
  key: (each: T) => string,
): { added: T[]; removed: T[] } | null {
  const change = { added: without(after, before, key), removed: without(before, after, key) };
  return change.added.length + change.removed.length > 0 ? change : null;
}

const checkId = ({ id }: Check): string => id;

export function isNothing({ pools, ...rest }: Difference): boolean {
  return Object.keys(pools).length === 0 && Object.values(rest).every((part) => part === undefined);
}

/** Changes to one actor, worked out before anything is written. */
export class Draft {
  state: ActorState;
  /** The damage that armour or a ward has taken off. */
  soaked = 0;
  /** The damage, below 0, or the healing for which health had no room. */
  excess = 0;
  /** Lasting effects that count as over, though they are still on the actor. */
  private readonly over: string[] = [];
  private withoutOver: ActorData | null = null;
  private readonly start: ActorState;
  private readonly created: Carried[] = [];
  private readonly removed: Carried[] = [];

  constructor(
    readonly actor: MagiaActor,
    state: ActorState = actor.system.state,
  ) {
    this.start = this.state = state;
  }

  /** The actor's model, without the effects that are over by now. */
  get system(): ActorData {
    if (this.over.length === 0) return this.actor.system;
    if (this.withoutOver) return this.withoutOver;
    const source = this.actor.toObject();
    const copy: unknown = new Actor.implementation({
      ...source,
      effects: source.effects.filter(({ _id }) => !this.over.includes(_id ?? "")),
    });
    return (this.withoutOver = isActor(copy) ? copy.system : this.actor.system);
  }

  /** Goes on as if a lasting effect had ended. */
  outlive(effect: string): void {
    this.over.push(effect);
    this.withoutOver = null;
  }

  get isDead(): boolean {
    return this.actor.system.isDeadIn(this.state);
  }

  /** Moves a pool within its bounds, and returns how far it really moved. */
  shift(name: string, by: number): number {
    const value = this.state.pools[name];
    if (value === undefined) return 0;
    const after = clamp(value + by, 0, this.actor.system.ceilingOf(name));
    this.state = { ...this.state, pools: { ...this.state.pools, [name]: after } };
    if (name === "health") this.excess += value + by - after;
    return after - value;
  }

  has(mark: string): boolean {
    return this.state.marks.includes(mark);
  }

  mark(mark: string): void {
    if (!this.has(mark)) this.state = { ...this.state, marks: [...this.state.marks, mark] };
  }

  unmark(test: (mark: string) => boolean): void {
    this.state = { ...this.state, marks: this.state.marks.filter((mark) => !test(mark)) };
  }

  /** Adds a check, in the place of any with its id. */
  addCheck(check: Check): void {
    this.state = { ...this.state, checks: [...without(this.state.checks, [check], checkId), check] };
  }

  closeChecks(test: (check: Check) => boolean): void {
    this.state = { ...this.state, checks: this.state.checks.filter((check) => !test(check)) };
  }

  /** The long casting under way, as far as this draft has come. */
  get casting(): Casting | null {
    const { ongoing } = this.state;
    return ongoing && !ongoing.end ? ongoing : null;
  }

  /** Ends the long casting under way, if there is one, and with it the checks that threatened it. */
  endCasting(end: CastingEnd): void {
    // It has taken up the round in which it ends, even before its caster's turn.
    const fight = this.casting && fightOf(this.actor.uuid);
    const round = fight && { combat: fight.combat, combatRound: fight.round };
    if (this.casting) this.state = { ...this.state, ongoing: { ...this.casting, ...round, end } };
    this.closeChecks((check) => guardsCasting(this.actor, check));
  }

  create(type: Carried["type"], data: Carried["data"]): void {
    this.created.push({ type, data });
  }

  remove(document: ActiveEffect.Implementation | Item.Implementation): void {
    if (!this.removed.some(({ data }) => data._id === document.id)) this.removed.push(carry(document));
  }

  get difference(): Difference {
    const { start, state, created, removed } = this;
    const moved = Object.entries(state.pools).map(
      ([name, value]) => [name, value - (start.pools[name] ?? 0)] as const,
    );
    const checks = listChange(start.checks, state.checks, checkId);
    const marks = listChange(start.marks, state.marks, String);
    return {
      pools: Object.fromEntries(moved.filter(([, by]) => by !== 0)),
      ...(state.ongoing !== start.ongoing && { ongoing: { before: start.ongoing, after: state.ongoing } }),
      ...(checks && { checks }),
      ...(marks && { marks }),
      ...(created.length > 0 && { created }),
      ...(removed.length > 0 && { removed }),
    };
  }
}
