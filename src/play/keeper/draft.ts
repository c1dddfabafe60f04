import type { Being } from "../../data/actor.ts";
import type { ActorState, Carried, Check, Difference } from "../../data/state.ts";
import type { CastingEnd } from "../../rules/casting.ts";
import { type PoolName, POOLS, shiftPool } from "../../rules/pools.ts";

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
  return Object.keys(pools).length + Object.keys(rest).length === 0;
}

/** Changes to one actor, worked out before anything is written. */
export class Draft {
  state: ActorState;
  private readonly start: ActorState;
  private readonly created: Carried[] = [];
  private readonly removed: Carried[] = [];

  constructor(
    readonly actor: Being,
    state: ActorState = actor.system.state,
  ) {
    this.start = this.state = state;
  }

  /** Moves a pool within its bounds, and returns how far it really moved. */
  shift(name: PoolName, by: number): number {
    const max = this.actor.system.pools[name]?.max;
    const value = this.state.pools[name];
    if (max === undefined || value === undefined) return 0;
    const after = shiftPool(name, { value, max }, by);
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

  closeChecks(test: (check: Check) => boolean): void {
    this.state = { ...this.state, checks: this.state.checks.filter((check) => !test(check)) };
  }

  /** Ends the long casting under way, if there is one, and with it the checks that threatened it. */
  endCasting(end: CastingEnd): void {
    const { ongoing } = this.state;
    if (ongoing && !ongoing.end) this.state = { ...this.state, ongoing: { ...ongoing, end } };
    this.closeChecks(({ kind }) => kind === "concentration");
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
    for (const name of POOLS) this.shift(name, -(pools[name] ?? 0));
    this.unmark((mark) => marks?.added.includes(mark) ?? false);
    marks?.removed.forEach((mark) => this.mark(mark));
    const now = this.state.ongoing;
    if (ongoing && now?.card === ongoing.after?.card && now?.end === ongoing.after?.end) {
      this.state = { ...this.state, ongoing: ongoing.before };
    }
    const kept = without(this.state.checks, [...(checks?.added ?? []), ...(checks?.removed ?? [])], checkId);
    this.state = { ...this.state, checks: [...kept, ...(checks?.removed ?? [])] };
    if (!this.state.ongoing || this.state.ongoing.end)
      this.closeChecks(({ kind }) => kind === "concentration");
  }

  get difference(): Difference {
    const { start, state, created, removed } = this;
    const moved = POOLS.map((name) => [name, (state.pools[name] ?? 0) - (start.pools[name] ?? 0)] as const);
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
