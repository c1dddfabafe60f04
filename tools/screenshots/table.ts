import { join } from "node:path";
import type { Browser, Locator, Page } from "@playwright/test";
import { startTable } from "../../practice/server/index.ts";
import { ROOT } from "../../practice/server/paths.ts";
import type { Language } from "../../src/rules/languages.ts";
import { Edition } from "../content/documents.ts";
import { readEntries } from "../content/entries.ts";
import { Report } from "../content/report.ts";
import { sampleWorld } from "../content/sample-world.ts";

const VIEWPORT = { width: 1480, height: 768 };

/** Opens the sample world as its GM, with the interface and every name in one language. */
export async function atTable(
  browser: Browser,
  language: Language,
  act: (page: Page) => Promise<void>,
): Promise<void> {
  const report = new Report(join(ROOT, "packs"));
  const table = await startTable({ seed: sampleWorld(new Edition(report, readEntries(report), language)) });
  const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: "reduce" });
  try {
    await page.goto(`${table.url}?user=gm&lang=${language}`);
    await page.waitForFunction("globalThis.practice?.state === 'ready'");
    await act(page);
  } finally {
    await page.close();
    await table.close();
  }
}

/** Runs statements in the page. `token(n)` is the scene's nth token, and `spell(n, key)` one of its spells. */
export async function script(page: Page, statements: string): Promise<void> {
  await page.evaluate(`(async () => {
    const { api } = game.system;
    const token = (index) => game.scenes.active.tokens.contents[index];
    const spell = (index, key) => token(index).actor.items.find((item) => item.system.key === key);
    ${statements}
  })()`);
}

/** Fixes the next dice, each given as its face and its number of faces. */
export function throwing(...dice: [face: number, faces: number][]): string {
  const uniforms = dice.map(([face, faces]) => 1 - (face - 0.5) / faces);
  return `{ const next = ${JSON.stringify(uniforms)}; CONFIG.Dice.randomUniform = () => next.shift() ?? 0.5; }`;
}

/** Moves or resizes a window. */
export async function place(window: Locator, position: Record<string, number>): Promise<Locator> {
  const id = JSON.stringify(await window.getAttribute("id"));
  await script(
    window.page(),
    `foundry.applications.instances.get(${id}).setPosition(${JSON.stringify(position)});`,
  );
  return window;
}

export async function close(window: Locator): Promise<void> {
  await window.locator('.window-header [data-action="close"]').dispatchEvent("click");
  await window.waitFor({ state: "detached" });
}
