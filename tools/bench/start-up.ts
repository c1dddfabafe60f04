import type { Browser } from "@playwright/test";
import { type Measure, onTable } from "./table.ts";

export function measureStartUp(browser: Browser): Promise<Measure[]> {
  return onTable(browser, {}, async (session) => {
    const scripts: Promise<Buffer>[] = [];
    await session.join("gm", 0, (page) =>
      page.on(
        "response",
        (response) => void (/systems\/magia\/.*\.js$/.test(response.url()) && scripts.push(response.body())),
      ),
    );
    const bytes = Buffer.concat(await Promise.all(scripts)).length;
    const detail = `${scripts.length} files, minified, not compressed`;
    return [
      { name: "Script loaded at start-up", value: bytes / 1000, unit: "kB", limit: { atMost: 264 }, detail },
    ];
  });
}
