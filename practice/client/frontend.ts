import type { Manifest } from "../common/protocol.ts";

type Options = Record<string, unknown>;

/** What the core needs from whoever draws the page. */
export interface Frontend {
  /** After the core globals exist and before the system's script loads. */
  install(): void;
  /** Runs the system's scripts, and applies its styles. */
  load(system: Manifest): Promise<unknown>;
  /** Between the `setup` and `ready` hooks. */
  start(): Promise<void>;
  renderMessage(message: object, options: Options): Promise<HTMLElement>;
  sheetFor(document: object): object | null;
  createDialog(cls: object, data: Options, createOptions: Options, options: Options): Promise<unknown>;
  deleteDialog(document: object, options: Options): Promise<unknown>;
  notify(level: "info" | "warn" | "error", text: string, options?: { permanent: boolean }): void;
}
