import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PAGE_DIR, ROOT } from "./paths.ts";

const SOURCES = join(ROOT, "practice");
const STAMP = "sources.txt";

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.isFile())
    .sort();

function fingerprint(): string {
  const times = filesIn(SOURCES)
    .filter((file) => !file.startsWith("server"))
    .map((file) => `${file} ${statSync(join(SOURCES, file)).mtimeMs}`);
  return createHash("sha256").update(times.join()).digest("hex");
}

/** Builds the page if its sources changed. An installed package has no sources, and keeps its built page. */
export async function bundlePage(): Promise<void> {
  const root = join(SOURCES, "page");
  if (!existsSync(join(root, "index.html"))) return;
  const stamp = fingerprint();
  if (existsSync(join(PAGE_DIR, STAMP)) && readFileSync(join(PAGE_DIR, STAMP), "utf8") === stamp) return;
  mkdirSync(PAGE_DIR, { recursive: true });
  const outDir = mkdtempSync(`${PAGE_DIR}-`);
  try {
    const { build } = await import("vite");
    await build({
      root,
      configFile: false,
      logLevel: "error",
      build: {
        outDir,
        target: "esnext",
        minify: false,
        reportCompressedSize: false,
        rolldownOptions: { output: { keepNames: true } },
      },
    });
    writeFileSync(join(outDir, STAMP), stamp);
    // Scripts have hashed names and the page moves in last, so a running server always has a whole set.
    const last = ["index.html", STAMP];
    for (const file of [...filesIn(outDir).filter((name) => !last.includes(name)), ...last]) {
      mkdirSync(dirname(join(PAGE_DIR, file)), { recursive: true });
      renameSync(join(outDir, file), join(PAGE_DIR, file));
    }
    removeStaleAssets();
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}

/** Spares the last minute's, which a page that is loading may still ask for. */
function removeStaleAssets(): void {
  for (const file of filesIn(join(PAGE_DIR, "assets")).map((name) => join(PAGE_DIR, "assets", name))) {
    const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (written < Date.now() - 60_000) rmSync(file, { force: true });
  }
}
