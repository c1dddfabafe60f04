import { join } from "node:path";
import { ROOT } from "../../practice/server/paths.ts";

/** Writes magia.js, its lazy chunks and magia.css. */
export async function bundleScript(outDir: string): Promise<void> {
  const { build } = await import("vite");
  await build({
    root: ROOT,
    configFile: join(ROOT, "vite.config.ts"),
    mode: "production",
    logLevel: "warn",
    build: { outDir, emptyOutDir: false },
  });
}
