import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Locator } from "@playwright/test";
import type { RunOptions } from "axe-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds wrong inside an element. It is loaded once for each page, and describes only what fails. */
export async function violations(root: Locator, options: RunOptions = {}): Promise<string[]> {
  const page = root.page();
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${AXE}; null`);
  return root.evaluate(async (element, options) => {
    const found = await (globalThis as any).axe.run(element, { resultTypes: ["violations"], ...options });
    return found.violations.flatMap(({ id, nodes }: any) => nodes.map(({ html }: any) => `${id}: ${html}`));
  }, options);
}
