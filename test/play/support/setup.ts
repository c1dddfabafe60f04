// Once a run: bundles the client and the system from their sources, and compiles the packs unless they are cached.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import type { TestProject } from "vitest/node";
import { ROOT } from "../../../practice/server/paths.ts";
import { compiledContent } from "../../../tools/build/system.ts";

function bundle(entry: string, fileName: string, outDir: string) {
  const lib = { entry: join(import.meta.dirname, "bundle", entry), name: "bundle", cssFileName: "unused" };
  return build({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      outDir,
      emptyOutDir: false,
      lib: { ...lib, formats: ["iife"], fileName: () => fileName },
      target: "esnext",
      minify: false,
      sourcemap: true,
      reportCompressedSize: false,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}

export default async function setup(project: TestProject) {
  const scripts = mkdtempSync(join(tmpdir(), "magia-play-"));
  const bundleBoth = () =>
    Promise.all([bundle("client.ts", "client.js", scripts), bundle("system.ts", "magia.js", scripts)]);
  const [content] = await Promise.all([compiledContent(), bundleBoth()]);
  project.provide("folders", { scripts, content });
  project.onTestsRerun(async () => void (await bundleBoth()));
  return () => rmSync(scripts, { recursive: true });
}
