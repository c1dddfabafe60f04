import type { WebSocket } from "ws";
import { ROLES } from "../common/constants.ts";
import { asData, type Data, mapValues } from "../common/objects.ts";
import type { Write } from "../common/operations.ts";
import { isGM } from "../common/permissions.ts";
import { type Envelope, type News, type Request, USER_IDS, type UserKey } from "../common/protocol.ts";
import { VERSIONS } from "../common/release.ts";
import { Interference } from "./interference.ts";
import { Pack } from "./packs.ts";
import { type Author, Mistake, type Store } from "./store.ts";

interface Tab {
  user: Author;
  send(envelope: Envelope): void;
}

type Message = Request & { id: number };

/** The connected tabs: answers their requests, and tells each what the others did. */
export class Session {
  interference = new Interference();
  #tabs = new Set<Tab>();
  #queries = new Map<number, { userId: string; settle(answer: Envelope): void }>();
  #lastQuery = 0;

  constructor(
    readonly store: Store,
    readonly faults: string[],
    readonly changed: () => void,
  ) {}

  connect(socket: WebSocket, query: URLSearchParams): void {
    socket.on("error", () => socket.terminate());
    const key = query.get("user") ?? "gm";
    const source = this.store.documents.User?.get(USER_IDS[key as UserKey] ?? key);
    if (!source)
      return socket.close(4000, `Unknown user. Choose one of: ${Object.keys(USER_IDS).join(", ")}`);
    // Timers of one length fire in order, so messages keep theirs.
    const half = Math.max(0, Number(query.get("latency")) || 0) / 2;
    const later = (action: () => void): void => void (half ? setTimeout(action, half) : action());
    const tab: Tab = {
      user: {
        id: String(source._id),
        name: String(source.name),
        get role() {
          return Number(source.role ?? ROLES.PLAYER);
        },
        coreVersion: VERSIONS[query.get("generation") === "14" ? 14 : 13],
      },
      send(envelope) {
        const text = JSON.stringify(envelope);
        later(() => socket.send(text));
      },
    };
    this.#join(tab);
    socket.on("close", () => later(() => this.#leave(tab)));
    socket.on("message", (raw) =>
      later(() => {
        try {
          this.#receive(tab, JSON.parse(String(raw)) as Message);
        } catch {
          socket.close(1007, "Not a request");
        }
      }),
    );
  }

  #tabsOf(userId: string): Tab[] {
    return [...this.#tabs].filter((tab) => tab.user.id === userId);
  }

  #tell(news: News, except?: Tab): void {
    for (const tab of this.#tabs) if (tab !== except) tab.send({ news });
  }

  #join(tab: Tab): void {
    const { store, faults } = this;
    const userId = tab.user.id;
    if (!this.#tabsOf(userId).length) this.#tell({ kind: "activity", userId, active: true });
    this.#tabs.add(tab);
    const welcome = {
      userId,
      faults,
      system: store.system,
      documents: mapValues(store.documents, (documents) => [...documents.values()]),
      packs: [...store.packs.values()].map((pack) => pack.summary()),
      active: [...this.#tabs].map(({ user }) => user.id),
    };
    tab.send({ news: { kind: "welcome", welcome } });
  }

  #leave(tab: Tab): void {
    const userId = tab.user.id;
    this.#tabs.delete(tab);
    if (this.#tabsOf(userId).length) return;
    this.#tell({ kind: "activity", userId, active: false });
    for (const query of this.#queries.values()) {
      if (query.userId === userId) query.settle({ error: `User [${userId}] has disconnected` });
    }
  }

  #receive(tab: Tab, message: Message): void {
    const { id } = message;
    const attempt = (action: () => void): void => {
      try {
        action();
      } catch (error) {
        tab.send({ id, error: (error as Error).message, mistake: error instanceof Mistake });
      }
    };
    if (message.kind === "write") {
      const logged = { ...message.write, userId: tab.user.id };
      this.interference.admit(logged, () =>
        attempt(() => {
          this.interference.check(logged);
          this.#write(tab, id, message.write);
        }),
      );
    } else if (message.kind === "query") attempt(() => this.#query(tab, message));
    else attempt(() => tab.send({ id, ...this.#answer(tab, message) }));
  }

  #write(tab: Tab, id: number, write: Write): void {
    const news: News = { kind: "written", write: this.store.write(tab.user, write) };
    tab.send({ id, news });
    this.#tell(news, tab);
    const delta = Number(asData(write.options.worldTime).delta);
    if (write.documentName === "Combat" && delta) this.#advanceTime(tab.user, delta);
    this.changed();
  }

  /** A turn moves the clock even when a player ends it. */
  #advanceTime(user: Author, delta: number): void {
    const stored = this.store.all("Setting").findLast((setting) => setting.key === "core.time");
    const value = JSON.stringify(Number(stored?.value ?? 0) + delta);
    const data: Data[] = [stored ? { _id: stored._id, value } : { key: "core.time", value }];
    const write = this.store.write(
      { ...user, role: ROLES.GAMEMASTER },
      {
        action: stored ? "update" : "create",
        documentName: "Setting",
        path: [],
        pack: null,
        data,
        options: {},
        generation: 13,
      },
    );
    this.#tell({ kind: "written", write });
  }

  /** Every tab of the user runs the query, and the first answer wins. None is told who asked. */
  #query(asker: Tab, { id, userId, name, data, timeout }: Message & { kind: "query" }): void {
    const tabs = this.#tabsOf(userId);
    if (!tabs.length) throw new Error(`User [${userId}] is not active`);
    const query = ++this.#lastQuery;
    const settle = (answer: Envelope): void => {
      if (this.#queries.delete(query)) asker.send({ id, ...answer });
    };
    this.#queries.set(query, { userId, settle });
    if (timeout) setTimeout(() => settle({ error: "operation has timed out" }), timeout).unref();
    for (const tab of tabs) tab.send({ news: { kind: "query", query, name, data } });
  }

  #answer(tab: Tab, request: Request): Envelope {
    const { store } = this;
    switch (request.kind) {
      case "index":
        return { result: store.pack(request.pack).index(request.fields) };
      case "documents":
        return { result: store.pack(request.pack).find(request.query) };
      case "answer":
        this.#queries.get(request.query)?.settle({ result: request.result, error: request.error });
        return {};
      case "emit":
        if (!store.system.socket || request.name !== `system.${store.system.id}`) {
          throw new Mistake(`"${request.name}" is not a socket that system.json enables`);
        }
        this.#tell({ kind: "emit", name: request.name, data: request.data, userId: tab.user.id }, tab);
        return {};
      default: {
        if (!isGM(tab.user)) throw new Mistake(`User ${tab.user.name} may not manage compendiums`);
        const news = this.#managePacks(request);
        this.#tell(news, tab);
        this.changed();
        return { news };
      }
    }
  }

  #managePacks(request: Request): News {
    const { store } = this;
    if (request.kind === "createPack") {
      const { name, type, label } = request.metadata;
      if (typeof name !== "string" || !/^[\w-]+$/.test(name) || !label || !store.documents[String(type)]) {
        throw new Mistake("A compendium needs a document type, a label, and a name of letters, digits and -");
      }
      const metadata = { ...request.metadata, name, type: String(type) };
      const pack = new Pack({ metadata }, "world", store.system);
      store.addPack(pack);
      return { kind: "packCreated", pack: pack.summary() };
    }
    if (request.kind === "lockPack") {
      store.pack(request.pack).locked = request.locked;
      return { kind: "packLocked", pack: request.pack, locked: request.locked };
    }
    if (request.kind !== "deletePack") throw new Mistake("Unknown request");
    const pack = store.pack(request.pack);
    if (pack.locked || pack.metadata.packageType !== "world") {
      throw new Mistake("Only an unlocked world compendium can be deleted");
    }
    store.packs.delete(request.pack);
    return { kind: "packDeleted", pack: request.pack };
  }
}
