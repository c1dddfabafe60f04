import { say } from "../../support/slovak.ts";
import { notice } from "./state.ts";
import type { Tab } from "./tab.ts";

/** For `join` and `seat`: Slovak, with the chat log open. */
export const SLOVAK = { lang: "sk", chat: true };

export { say };

export const expectRefusal = (tab: Tab, key: string, data?: Record<string, unknown>) =>
  notice(tab, say(`Refusal.${key}`, data));
