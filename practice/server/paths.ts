import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

function packageRoot(folder: string): string {
  const found = existsSync(join(folder, "package.json")) || folder === dirname(folder);
  return found ? folder : packageRoot(dirname(folder));
}

export const ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));
export const PAGE_DIR = join(ROOT, "build", "practice");

export const defaultSystemDir = (): string => resolve(process.env.MAGIA_DIST || join(ROOT, "dist"));

export function sampleWorldFile(): string {
  return process.env.MAGIA_DIST
    ? `${defaultSystemDir()}.sample.json`
    : join(ROOT, "build", "sample-world.json");
}
