// The d20 tests play in Slovak.
import { readFileSync } from "node:fs";

export const SK = { lang: "sk" };

const { MAGIA } = JSON.parse(readFileSync(new URL("../../lang/sk.json", import.meta.url), "utf8"));

/** The Slovak for a key under `MAGIA`. */
export function say(key: string, data: Record<string, unknown> = {}): string {
  const text = key.split(".").reduce((branch, part) => branch[part], MAGIA);
  return text.replace(/\{(\w+)\}/g, (_: string, name: string) => data[name]);
}
