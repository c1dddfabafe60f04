import { defaultSystemDir, sampleWorldFile } from "../practice/server/paths.ts";
import { main } from "./build/main.ts";
import { buildSystem } from "./build/system.ts";

await main(async () => {
  const dist = defaultSystemDir();
  const built = await buildSystem(dist, sampleWorldFile());
  console.error(built ? `Built ${dist}` : `${dist} is up to date`);
});
