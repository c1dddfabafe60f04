import { numericPools } from "./1-pools.ts";
import { keyedReceipts } from "./2-ledger.ts";
import type { Step } from "./step.ts";

/** One step for each format, in order. */
export const STEPS: readonly Step[] = [numericPools, keyedReceipts];
