import { isRecord } from "../record.ts";
import type { Step } from "./step.ts";

/** Format 1 kept an actor's receipts in a list, which each update sent whole. Each now has a key of its own. */
export const keyedReceipts: Step = {
  to: 2,
  changes({ documentName, source: { system } }) {
    if (
      documentName !== "Actor" ||
      !isRecord(system) ||
      !Array.isArray(system.receipts) ||
      system.receipts.length === 0
    )
      return null;
    const known = isRecord(system.ledger) ? system.ledger : {};
    const receipts = system.receipts.filter(isRecord);
    const entries = receipts
      .map((receipt, index) => ({
        needs: [],
        partOf: "",
        ...receipt,
        card: String(receipt.card),
        order: index - receipts.length,
      }))
      .filter(({ card }) => !(card in known))
      .map((receipt) => [receipt.card, JSON.stringify(receipt)] as const);
    return { system: { receipts: [], ledger: Object.fromEntries(entries) } };
  },
};
