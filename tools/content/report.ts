import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { type Data, isPlain } from "../../practice/common/objects.ts";

/** Reads the sources in one folder and collects their mistakes, so that one run names them all. */
export class Report {
  readonly #mistakes = new Set<string>();

  constructor(readonly folder: string) {}

  add(file: string, ...reasons: string[]): void {
    for (const reason of reasons) this.#mistakes.add(`packs/${file}: ${reason}`);
  }

  text(file: string): string {
    return readFileSync(join(this.folder, file), "utf8").replace(/\r\n/g, "\n");
  }

  yaml(file: string): Data | undefined {
    try {
      const data: unknown = parse(this.text(file));
      if (isPlain(data)) return data;
      this.add(file, "it must be a mapping of keys to values");
    } catch (error) {
      this.add(file, `not valid YAML: ${(error as Error).message.split("\n")[0]}`);
    }
    return undefined;
  }

  unknownKeys(file: string, data: Data, known: string[], path = ""): void {
    const unknown = Object.keys(data).filter((key) => !known.includes(key));
    this.add(file, ...unknown.map((key) => `unknown key ${path}${key}`));
  }

  /** Throws if anything was reported. */
  finish(): void {
    if (this.#mistakes.size === 0) return;
    throw new Error(["The compendium sources have mistakes:", ...[...this.#mistakes].sort()].join("\n  "));
  }
}
