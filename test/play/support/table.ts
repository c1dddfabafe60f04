// A practice table in Node: the real server's logic, and any number of users' tabs.
import { inspect } from "node:util";
import { test as base, expect, inject } from "vitest";
import { USER_IDS, type UserKey } from "../../../practice/common/protocol.ts";
import type { WriteTest } from "../../../practice/server/interference.ts";
import { Pack } from "../../../practice/server/packs.ts";
import { Session } from "../../../practice/server/session.ts";
import { Store } from "../../../practice/server/store.ts";
import type { World } from "../../../practice/server/world.ts";
import { judgeFaults, NO_FAULTS } from "../../support/faults.ts";
import type { Figure } from "../../support/figures.ts";
import { SET_UP } from "../../support/seeds.ts";
import { seededRandom, seedIds } from "./random.ts";
import { Scheduler } from "./scheduler.ts";
import { withSources } from "./scripts.ts";
import { forgetMagia, magia, type System } from "./system.ts";
import { type JoinOptions, Tab } from "./tab.ts";

export { expect, USER_IDS };

/** The version of Foundry that this run stands in for. Every test runs as each. */
export const generation: 13 | 14 = inject("generation");

export interface TableOptions {
  /** By default it is set up for both rule sets, and has one empty scene of 100 px a square. */
  world?: World;
  system?: System;
  /** Of the ids, and of the dice that no test scripts. */
  seed?: number;
}

export class Table {
  readonly #session: Session;
  readonly #scheduler = new Scheduler((error) => this.#report(error));
  readonly #traffic = { sent: 0, received: 0 };
  readonly #random: () => number;
  readonly #tabs: Tab[] = [];
  readonly #problems: string[] = [];
  readonly #expected: RegExp[] = [];
  readonly #report = (problem: unknown) =>
    void this.#problems.push(withSources(typeof problem === "string" ? problem : inspect(problem)));

  private constructor(
    private readonly system: System,
    world: World,
    seed: number,
  ) {
    this.#random = seededRandom(seed);
    seedIds(this.#random);
    const store = new Store(structuredClone(world), system.manifest);
    for (const pack of system.packs) store.addPack(new Pack(pack, "system", system.manifest));
    this.#session = new Session(store, system.faults, () => {});
    process.on("unhandledRejection", this.#report);
  }

  /** For a test that needs many tables, one after another. It must close each. */
  static async open({ world = { settings: SET_UP }, system, seed = 1 }: TableOptions = {}) {
    return new Table(system ?? (await magia()), world, seed);
  }

  /** Opens a tab as that user, and waits until it has done all that it does on arrival. */
  async join(user: UserKey = "gm", options: JoinOptions = {}) {
    const tab = new Tab(
      user,
      { generation, ...options },
      {
        system: this.system,
        session: this.#session,
        scheduler: this.#scheduler,
        traffic: this.#traffic,
        random: this.#random,
        report: (problem) => this.#report(`${user}: ${problem}`),
      },
    );
    this.#tabs.push(tab);
    await tab.load();
    return tab;
  }

  /** A GM and player 1, at a table with these figures. */
  async seat(figures: Figure[], options: JoinOptions = {}) {
    const gm = await this.join("gm", options);
    await gm.stage(...figures);
    return { gm, player: await this.join("player1", options) };
  }

  /** Resolves when no message is in flight and no tab has work left, but for what is held, frozen or on a long timer. */
  settled() {
    return this.#scheduler.settled();
  }

  /** Lets real time pass for every tab, and settles. The world's time is `advanceTime`. */
  advanceTimers(milliseconds: number) {
    return this.#scheduler.advance(milliseconds);
  }

  /** The world as it would be saved now. */
  world(): any {
    return structuredClone(this.#session.store.toWorld());
  }

  /** Every write that a tab asked for, whether or not it went through. */
  get writes() {
    return this.#session.interference.writes;
  }

  /** The totals so far: writes, and bytes that the tabs sent and received. */
  get traffic() {
    return { writes: this.writes.length, ...this.#traffic };
  }

  /** Refuses the next `times` writes that pass the test. */
  failWrites(test: WriteTest, times?: number) {
    this.#session.interference.failWrites(test, times);
  }

  /** Keeps such writes waiting until the returned function is called. */
  holdWrites(test: WriteTest) {
    return this.#session.interference.holdWrites(test);
  }

  /** The test must cause a fault or error that matches, and may cause several. */
  expectFault(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  /** Fails if any tab logged an error or met a fault that was not expected. */
  async close() {
    await this.settled();
    const seen = [...this.#problems];
    await Promise.all(this.#tabs.map((tab) => tab.crash()));
    process.off("unhandledRejection", this.#report);
    if (this.writes.some(({ pack }) => pack?.startsWith("magia."))) forgetMagia();
    expect(judgeFaults(seen, this.#expected), "faults and errors in the tabs").toEqual(NO_FAULTS);
  }
}

/** Gives a test its `table`. In a `describe`, `test.override({ options })` sets how it opens; outside one, it reaches other files. */
export const test = base.extend<{ options: TableOptions; table: Table }>({
  options: {},
  async table({ options }, use) {
    const table = await Table.open(options);
    await use(table);
    await table.close();
  },
});
