// Code that a worker compiles once, and runs in any number of pages.
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import { Script } from "node:vm";
import Handlebars from "handlebars";

function cached<T>(make: (key: string) => T) {
  const made = new Map<string, T>();
  return (key: string): T => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** A file with no imports, run in a scope of its own, as a module is. */
export const scriptAt = cached(
  (filename) => new Script(`(() => { "use strict"; ${readFileSync(filename, "utf8")}\n})()`, { filename }),
);

export const templateScript = cached((source) => new Script(`(${Handlebars.precompile(source)})`));

const sourceMapOf = cached((file) =>
  existsSync(`${file}.map`) ? new SourceMap(JSON.parse(readFileSync(`${file}.map`, "utf8"))) : null,
);

/** A stack trace, with each place in a bundle traced back to its source. */
export const withSources = (stack: string) =>
  stack.replace(/([^\s(]+\.js):(\d+):(\d+)/g, (place, file, line, column) => {
    const found: any = sourceMapOf(file)?.findOrigin(Number(line), Number(column));
    return found?.fileName ? `${resolve(dirname(file), found.fileName)}:${found.lineNumber}` : place;
  });
