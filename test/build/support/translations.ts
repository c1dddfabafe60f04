const FORMS = ["one", "few", "many", "other"];
const KEY =
  /(\bplural\(\s*|\bt\(\s*|localize\s+)?["'`]?(?<![\w.])((?:MAGIA|TYPES)\.(?:[\w.-]|\$\{[^}]*\})*)/g;
const COMMENT = /^\s*\/\/.*$|^\s*\/\*[^]*?\*\/|\{\{!--[^]*?--\}\}|\{\{![^]*?\}\}/gm;

export interface Project {
  languages: Record<string, object>;
  /** Code and templates, by file. */
  sources: Record<string, string>;
  /** Keys that Foundry itself looks up. */
  implied: string[];
}

const flatten = (tree: object, prefix = ""): [string, unknown][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    value && typeof value === "object" ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

const placeholders = (text: unknown) => [...new Set(String(text).match(/\{\w*\}/g))].sort().join(" ");

/** A single form, such as `one` or `other`, is an ordinary word. */
function pluralsAmong(keys: string[]) {
  const groups = keys.flatMap((key) => /^(.*)\.(one|few|many|other)$/.exec(key)?.[1] ?? []);
  return new Set(groups.filter((group, index) => groups.indexOf(group) < index));
}

function languageFaults(tables: [string, Map<string, unknown>][], keys: string[]) {
  const [, english] = tables[0]!;
  const forms = [...pluralsAmong(keys)].flatMap((key) => FORMS.map((form) => `${key}.${form}`));
  return tables.flatMap(([language, table]) =>
    [...new Set([...keys, ...forms])].flatMap((key) => {
      const text = table.get(key);
      if (typeof text !== "string" || !text.trim()) {
        return `${language}: ${forms.includes(key) ? "incomplete plural" : "missing"} ${key}`;
      }
      if (keys.some((other) => other.startsWith(`${key}.`))) return `${language}: ${key} is also a group`;
      const changed = english.has(key) && placeholders(text) !== placeholders(english.get(key));
      return changed ? `${language}: changed placeholder in ${key}` : [];
    }),
  );
}

/** A key that is put together at run time stands for all that fit it. One with no fixed part stands for none. */
function matcher(written: string, isPrefix: boolean) {
  const pattern = `${written}${isPrefix ? "." : ""}`.replace(/\$\{[^}]*\}/g, "*").replace(/\.$/, ".*");
  if (/^MAGIA[.*]*$/.test(pattern)) return /^$/;
  return new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".+")}$`);
}

function usageFaults({ sources, implied }: Project, keys: string[]) {
  const plurals = pluralsAmong(keys);
  const names = [...new Set(keys.map((key) => key.replace(/\.\w+$/, "")))].filter((key) => plurals.has(key));
  names.push(...keys.filter((key) => !plurals.has(key.replace(/\.\w+$/, ""))));
  const unused = new Set(names.filter((name) => !implied.includes(name)));
  const faults = implied.filter((key) => !names.includes(key)).map((key) => `Foundry: undefined ${key}`);
  for (const [file, source] of Object.entries(sources)) {
    const code = source.replace(COMMENT, "");
    for (const { 1: call = "", 2: written = "", index } of code.matchAll(KEY)) {
      const line = code.slice(code.lastIndexOf("\n", index) + 1, index);
      const pattern = matcher(written, /(labelPrefix:\s*|LOCALIZATION_PREFIXES[^\]]*)$/.test(line));
      const byForm = (name: string) => !call && plurals.has(name) && pattern.test(`${name}.other`);
      const found = names.filter((name) => pattern.test(name) || byForm(name));
      if (found.length === 0) faults.push(`${file}: undefined ${written}`);
      else if (call && !found.some((name) => plurals.has(name) === call.startsWith("plural"))) {
        faults.push(`${file}: ${written} is ${call.startsWith("plural") ? "not a plural" : "a plural"}`);
      }
      // A subtype's name is in use only while the subtype exists.
      for (const name of found) if (!name.startsWith("TYPES.")) unused.delete(name);
    }
  }
  return [...faults, ...[...unused].map((name) => `unused ${name}`)];
}

/** All that is wrong between the translations and the code. The first language is the reference. */
export function translationFaults(project: Project) {
  const tables = Object.entries(project.languages).map(
    ([language, tree]) => [language, new Map(flatten(tree))] as [string, Map<string, unknown>],
  );
  const keys = [...new Set(tables.flatMap(([, table]) => [...table.keys()]))];
  return [...new Set([...languageFaults(tables, keys), ...usageFaults(project, keys)])];
}
