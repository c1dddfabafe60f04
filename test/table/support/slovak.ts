// The d20 tests play in Slovak.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { defaultSystemDir } from "../../../practice/server/paths.ts";
import { notifications } from "./page.ts";
import { expect } from "./table.ts";

export const SK = { lang: "sk" };

let slovak: any;

/** The Slovak for a key under `MAGIA`. */
export function say(key: string, data: Record<string, unknown> = {}): string {
  slovak ??= JSON.parse(readFileSync(join(defaultSystemDir(), "lang/sk.json"), "utf8"));
  const text = key.split(".").reduce((branch, part) => branch[part], slovak.MAGIA);
  return text.replace(/\{(\w+)\}/g, (_: string, name: string) => data[name]);
}

export const expectRefusal = (page: Page, key: string, data?: Record<string, unknown>) =>
  expect(
    notifications(page)
      .filter({ hasText: say(`Refusal.${key}`, data) })
      .first(),
  ).toBeAttached();
