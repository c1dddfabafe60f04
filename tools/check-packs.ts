import { join } from "node:path";
import { ROOT } from "../practice/server/paths.ts";
import { main } from "./build/main.ts";
import { readContent } from "./content/content.ts";

await main(() => {
  const { entries } = readContent(join(ROOT, "packs"));
  console.log(`All ${entries.length} entries are valid in every language.`);
});
