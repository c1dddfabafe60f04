import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first, since it runs the tests with much less work. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** An installed Chrome or Chromium, or else Playwright's own; undefined if there is none. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROME_PATH) {
    if (!existsSync(env.CHROME_PATH))
      throw new Error(`CHROME_PATH names ${env.CHROME_PATH}, which is missing.`);
    return env.CHROME_PATH;
  }
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    folders.flatMap((folder) => (folder ? files.map((file) => join(folder, file)) : []));
  return [
    ...within([...(env.PATH ?? "").split(delimiter), "/usr/bin", "/snap/bin"], COMMANDS),
    ...within(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}
