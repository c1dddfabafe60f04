import { join } from "node:path";
import { bundlePage } from "../practice/server/bundle.ts";
import { ROOT } from "../practice/server/paths.ts";
import { main } from "./build/main.ts";
import { bundleCommand } from "./ship/bundle-command.ts";

await main(async () => {
  await bundlePage();
  await bundleCommand(join(ROOT, "build", "command"));
});
