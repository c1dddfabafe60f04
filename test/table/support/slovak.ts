import type { Page } from "@playwright/test";
import { say } from "../../support/slovak.ts";
import { notifications } from "./page.ts";
import { expect } from "./table.ts";

export const expectRefusal = (page: Page, key: string, data?: Record<string, unknown>) =>
  expect(
    notifications(page)
      .filter({ hasText: say(`Refusal.${key}`, data) })
      .first(),
  ).toBeAttached();
