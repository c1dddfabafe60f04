import { runSpells } from "./spells-command.ts";

process.exitCode = await runSpells(process.argv.slice(2));
