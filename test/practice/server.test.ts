import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { startTable, type Table } from "../../practice/server/index.ts";
import { play } from "../../practice/start.ts";

vi.mock("../../practice/server/bundle.ts", () => ({ bundlePage: async () => {} }));

const systemDir = "test/fixtures/systems/tiny";
let worldDir: string;
let table: Table;

beforeEach(async () => {
  worldDir = mkdtempSync(join(tmpdir(), "world-"));
  table = await startTable({ systemDir, worldDir, seed: { actors: [{ name: "Seeded", type: "hero" }] } });
});

afterEach(async () => {
  await table.close();
  rmSync(worldDir, { recursive: true });
  process.exitCode = 0;
});

const socket = (query: string, options = {}) => new WebSocket(`${table.url}socket?${query}`, options);
const next = async (client: WebSocket) => JSON.parse(String((await once(client, "message"))[0]));

async function status(path: string, headers = {}) {
  const [response] = await once(get(table.url + path, { headers }), "response");
  return response.resume().statusCode;
}

test("the server answers only its own page, and only from its folders", async () => {
  expect(await status("systems/tiny/system.json")).toBe(200);
  expect(await status("systems/tiny/system.json", { host: "other.test" })).toBe(403);
  expect(await status("systems/tiny/..%2F..%2Fworlds%2Fplay.ts")).toBe(404);
  await expect(next(socket("user=gm", { origin: "http://other.test" }))).rejects.toThrow(/403/);
});

test("an unknown user is told the known ones", async () => {
  expect(String((await once(socket("user=nobody"), "close"))[1])).toMatch(/gm, gm2, player1, player2/);
});

test("a batch is all or nothing, and the saved world wins over the seed", async () => {
  const client = socket("user=gm");
  const [{ _id }] = (await next(client)).news.welcome.documents.Actor;
  const update = (...data: object[]) => {
    const write = { action: "update", documentName: "Actor", path: [], pack: null, data, options: {} };
    client.send(JSON.stringify({ id: 1, kind: "write", write }));
    return next(client);
  };
  await update({ _id, name: "Saved" });
  expect((await update({ _id, name: "Lost" }, { _id: "missing" })).error).toMatch(/does not exist/);
  await table.close();
  table = await startTable({ systemDir, worldDir, seed: {} });
  expect(table.world().actors).toMatchObject([{ _id, name: "Saved" }]);
});

test("a damaged world is refused and left as it is", async () => {
  await table.close();
  const file = join(worldDir, "world.json");
  writeFileSync(file, `{"actors": 3}`);
  await expect(startTable({ systemDir, worldDir })).rejects.toThrow(/"actors" is not a list/);
  expect(readFileSync(file, "utf8")).toBe(`{"actors": 3}`);
});

test.each([
  [() => ["--port", "many"], /whole number/],
  [() => ["--port", new URL(table.url).port], /is in use/],
  [() => ["--system", worldDir], /no system.json/],
  [() => ["--colour"], /--world DIR/],
])("bad options get a clear message: %#", async (options, message) => {
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  await play(["--no-open", "--world", worldDir, "--system", systemDir, ...options()]);
  expect([process.exitCode, error.mock.lastCall?.[0]]).toEqual([1, expect.stringMatching(message)]);
});
