// Takes every picture of the docs and of the guide anew, on the practice table.
import { chromium } from "@playwright/test";
import { bundlePage } from "../practice/server/bundle.ts";
import { LANGUAGES } from "../src/rules/languages.ts";
import { findChromium } from "./chromium.ts";
import { docsPictures, guidePictures } from "./screenshots/pictures.ts";
import { atTable } from "./screenshots/table.ts";

await bundlePage();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await atTable(browser, "en", docsPictures);
  for (const language of LANGUAGES) await atTable(browser, language, (page) => guidePictures(page, language));
} finally {
  await browser.close();
}
