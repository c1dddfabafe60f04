import { spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { bundlePage } from "./server/bundle.ts";
import { startTable, type Table } from "./server/index.ts";

const USAGE = `Options:
  --port N      the port to listen on (default 30013; 0 picks a free one)
  --world DIR   where the world is saved (default .world)
  --system DIR  the folder that holds system.json (default dist)
  --no-open     do not open a browser`;

const OPTIONS = {
  port: { type: "string", default: "30013" },
  world: { type: "string", default: ".world" },
  system: { type: "string" },
  "no-open": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

function explain(error: NodeJS.ErrnoException & { port?: number }): string {
  if (error.code === "EADDRINUSE") return `Port ${error.port} is in use. Choose another with --port.`;
  return error.code?.startsWith("ERR_PARSE_ARGS") ? `${error.message}\n${USAGE}` : error.message;
}

/** Runs the table until the process is stopped. On bad input it says why and sets the exit code. */
export async function play(argv: string[]): Promise<Table | undefined> {
  try {
    const { values } = parseArgs({ args: argv, options: OPTIONS });
    if (values.help) return void console.log(USAGE);
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
      throw new Error(`The port must be a whole number from 0 to 65535, not "${values.port}".`);
    }
    await bundlePage();
    const table = await startTable({
      port: Number(values.port),
      worldDir: values.world,
      systemDir: values.system,
    });
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.once(signal, () => void table.close().then(() => process.exit()));
    }
    console.log(`The practice table is at ${table.url}`);
    if (!values["no-open"]) openBrowser(table.url);
    return table;
  } catch (error) {
    console.error(explain(error as Error));
    process.exitCode = 1;
    return undefined;
  }
}

// The name matters too: bundled into a command line, this module shares that file's address.
const self = fileURLToPath(import.meta.url);
if (basename(self) === "start.ts" && process.argv[1] && realpathSync(process.argv[1]) === self) {
  await play(process.argv.slice(2));
}
