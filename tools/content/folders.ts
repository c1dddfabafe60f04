import { asData, type Data } from "../../practice/common/objects.ts";
import { type Language, LANGUAGES } from "../../src/rules/languages.ts";
import { derivedId } from "../../src/rules/text.ts";
import { type Entry, FORMS, type Kind } from "./entries.ts";
import type { Report } from "./report.ts";
import { SORT_STEP, type Source, stats } from "./source.ts";

const FILE = "folders.yaml";

export const folderId = (...path: string[]): string => derivedId("folder", ...path);

/** The folders of folders.yaml. A pack gets only those that hold something. */
export class Folders {
  readonly #groups: Data;

  constructor(report: Report, entries: Entry[]) {
    this.#groups = report.yaml(FILE) ?? {};
    for (const { file, kind, ruleSet, folder } of entries) {
      const used = [["ruleSets", ruleSet] as const, [kind, folder] as const];
      for (const [group, key] of used) {
        const known = Object.keys(asData(this.#groups[group]));
        const missing = ["colour", ...LANGUAGES].filter((name) => !this.#folder(group, key)[name]);
        if (!known.includes(key)) report.add(file, `unknown folder "${key}": use one of ${known.join(", ")}`);
        else report.add(FILE, ...missing.map((name) => `missing ${group}.${key}.${name}`));
      }
    }
  }

  #folder(group: string, key: string): Data {
    return asData(asData(this.#groups[group])[key]);
  }

  colourOf({ kind, folder }: Entry): string {
    return String(this.#folder(kind, folder).colour);
  }

  documents(kind: Kind, entries: Entry[], language: Language): Source[] {
    const make = (group: string, key: string, _id: string, parent: string | null): [string, Source] => [
      _id,
      {
        _id,
        name: String(this.#folder(group, key)[language]),
        type: FORMS[kind].documentName,
        folder: parent,
        color: this.#folder(group, key).colour,
        // Foundry sorts a folder's subfolders as it does its entries.
        sorting: parent ? "a" : "m",
        sort: (Object.keys(asData(this.#groups[group])).indexOf(key) + 1) * SORT_STEP,
        _stats: stats(),
      },
    ];
    const pairs = entries.flatMap(({ ruleSet, folder }) => [
      make("ruleSets", ruleSet, folderId(kind, ruleSet), null),
      make(kind, folder, folderId(kind, ruleSet, folder), folderId(kind, ruleSet)),
    ]);
    return [...new Map(pairs).values()];
  }
}
