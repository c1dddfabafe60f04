// The `magia` command. build-command.ts bundles it as build/command/magia.js.
import { homedir } from "node:os";
import { parseArgs } from "node:util";
import { defaultSystemDir } from "../practice/server/paths.ts";
import { main } from "./build/main.ts";
import { readManifest } from "./build/manifest.ts";
import { findDataFolder } from "./ship/data-folder.ts";
import { installSystem } from "./ship/install.ts";

const USAGE = `Usage:
  magia play            try Magia on the practice table (--help lists its options)
  magia install [DIR]   copy Magia into Foundry's user data folder
  magia spells FILE     check a spreadsheet of spells, and print them as JSON
  magia --version`;

async function install(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length > 1) throw new Error("Name one folder, in quotes if it has spaces.");
  const data = findDataFolder(positionals[0], {
    platform: process.platform,
    home: homedir(),
    env: process.env,
  });
  const target = await installSystem(defaultSystemDir(), data);
  console.log(
    `Installed Magia in ${target}\nRestart Foundry, and choose Magia as a new world's game system.`,
  );
}

await main(async () => {
  const [command = "--help", ...args] = process.argv.slice(2);
  switch (command) {
    case "play":
      // The world is saved under the current folder, so reinstalling the package never loses it.
      return (await import("../practice/start.ts")).play(args);
    case "install":
      return install(args);
    case "spells":
      process.exitCode = await (await import("./spells-command.ts")).runSpells(args);
      return;
    case "--version":
    case "-v":
      return console.log(readManifest(defaultSystemDir()).version);
    case "--help":
    case "-h":
    case "help":
      return console.log(USAGE);
    default:
      throw new Error(`Unknown command "${command}".\n${USAGE}`);
  }
});
