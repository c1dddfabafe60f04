import { join } from "node:path";
import { parseArgs } from "node:util";
import { defaultSystemDir, ROOT } from "../practice/server/paths.ts";
import { main } from "./build/main.ts";
import { writeRelease, ZIP } from "./ship/release.ts";

await main(() => {
  const { values } = parseArgs({
    options: {
      download: { type: "string", default: process.env.MAGIA_DOWNLOAD_URL ?? "" },
      manifest: { type: "string", default: process.env.MAGIA_MANIFEST_URL ?? "" },
      out: { type: "string", default: join(ROOT, "release") },
    },
  });
  writeRelease(defaultSystemDir(), values.out, values);
  console.log(`Wrote ${ZIP} and system.json in ${values.out}`);
  if (!values.download) console.log("With no --download URL, the zip can only be installed by unpacking it.");
});
