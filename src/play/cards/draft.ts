import type { MagiaActor } from "../../data/actor.ts";
import type { Carried, Difference } from "../../data/receipt.ts";
import type { ActorState, Check } from "../../data/state.ts";
import type { Casting, CastingEnd } from "../../rules/casting.ts";
import { clamp } from "../../rules/limits.ts";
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
  private readonly start: ActorState;
  private readonly created: Carried[] = [];
  private readonly removed: Carried[] = [];

  constructor(
    readonly actor: MagiaActor,
    state: ActorState = actor.system.state,
  ) {
    this.start = this.state = state;
  }

  /** Moves a pool within its bounds, and returns how far it really moved. */
  shift(name: string, by: number): number {
    const value = this.state.pools[name];
    if (value === undefined) return 0;
    const after = clamp(value + by, 0, this.actor.system.ceilingOf(name));
    this.state = { ...this.state, pools: { ...this.state.pools, [name]: after } };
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

  addCheck(check: Check): void {
    this.state = { ...this.state, checks: [...this.state.checks, check] };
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
    if (this.casting) this.state = { ...this.state, ongoing: { ...this.casting, end } };
    this.closeChecks((check) => guardsCasting(this.actor, check));
  }

  create(type: Carried["type"], data: Carried["data"]): void {
    this.created.push({ type, data });
  }

  remove(document: ActiveEffect.Implementation | Item.Implementation): void {
    const data = { ...document.toObject(), _id: document.id ?? "" };
    if (!this.removed.some((each) => each.data._id === data._id)) {
      this.removed.push({ type: document.documentName, data });
    }
  }

  /** Takes a difference back, within bounds. What has changed again since is left as it is now. */
  reverse({ pools, ongoing, checks, marks }: Difference): void {
    for (const [name, by] of Object.entries(pools)) this.shift(name, -by);
    this.unmark((mark) => marks?.added.includes(mark) ?? false);
    marks?.removed.forEach((mark) => this.mark(mark));
    const now = this.state.ongoing;
    if (ongoing && now?.card === ongoing.after?.card && now?.end === ongoing.after?.end) {
      this.state = { ...this.state, ongoing: ongoing.before };
    }
    const kept = without(this.state.checks, [...(checks?.added ?? []), ...(checks?.removed ?? [])], checkId);
    this.state = { ...this.state, checks: [...kept, ...(checks?.removed ?? [])] };
    if (!this.casting) this.closeChecks((check) => guardsCasting(this.actor, check));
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
