import type { Browser, Page } from "@playwright/test";
import type { PageGlobals } from "./globals.ts";
import { type Measure, median, onTable, ratio } from "./table.ts";
import { spellName } from "./worlds.ts";

const RUNS = 3;

interface Allocations {
  selfSize: number;
  children: Allocations[];
}

function csv(rows: number): string {
  const lines = Array.from(
    { length: rows },
    (_, index) => `${spellName(index)};INT;12;Agilidad;2D+1;3 turnos;Un texto.`,
  );
  return ["Nombre;Atributo;Dificultad;Contra;Daño;Duración;Descripción", ...lines].join("\r\n");
}

/** From the call until the last spell is saved in the compendium. */
function timeImport(page: Page, rows: number): Promise<number> {
  return page.evaluate(
    async ({ text, rows }) => {
      const start = performance.now();
      const { added } = await (globalThis as unknown as PageGlobals).game.system.api.importSpells(text);
      if (added.length !== rows) throw new Error(`Only ${added.length} rows were added`);
      return performance.now() - start;
    },
    { text: csv(rows), rows },
  );
}

/** Every megabyte allocated, whether or not it is collected again, which unlike the heap's peak is repeatable. */
async function weighImport(page: Page, rows: number): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.startSampling", {
    samplingInterval: 262_144,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await timeImport(page, rows);
  const { profile } = await devtools.send("HeapProfiler.stopSampling");
  const total = ({ selfSize, children }: Allocations): number =>
    children.reduce((sum, child) => sum + total(child), selfSize);
  return total(profile.head) / 1e6;
}

export async function measureImporting(browser: Browser): Promise<Measure[]> {
  const fresh = (measure: typeof timeImport, rows: number): Promise<number> =>
    onTable(browser, {}, async (session) => measure(await session.join("gm"), rows));
  const [few, many]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    few.push(await fresh(timeImport, 1000));
    many.push(await fresh(timeImport, 10_000));
  }
  const name = "Importing 10,000 rows against 1,000";
  return [
    ratio(`${name}, in time`, median(few), median(many), 12),
    ratio(`${name}, in memory`, await fresh(weighImport, 1000), await fresh(weighImport, 10_000), 12, "MB"),
  ];
}
