import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./test/table/support/table.ts";
import { findChromium } from "./tools/chromium.ts";

export default defineConfig<TableOptions>({
  testDir: "test/table",
  // Runs on different builds must not clear each other's results.
  outputDir: process.env.MAGIA_DIST ? `${process.env.MAGIA_DIST}.results` : "test-results",
  globalSetup: "./test/table/support/setup.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { viewport: { width: 1366, height: 768 }, launchOptions: { executablePath: findChromium() } },
  projects: [
    { name: "v14", use: { generation: 14 } },
    // Only where the versions differ.
    { name: "v13", use: { generation: 13 }, grep: /@v13/ },
  ],
});
