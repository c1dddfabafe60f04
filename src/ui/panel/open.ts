import type { MagiaActor } from "../../data/actor.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { MagiaWindow } from "../window.ts";

/* The GM's panel and the sleep dialog are fetched on first use. */

export async function openPanel(): Promise<void> {
  if (!game.user.isGM) return notify("warn", t("MAGIA.Panel.gmOnly"));
  await (await import("./panel.ts")).showPanel();
}

export async function openSleep(actor: MagiaActor): Promise<void> {
  await (await import("./sleep.ts")).showSleep([actor]);
}

/** A settings menu makes a new window at each click, so this one hands over to the one panel. */
export class PanelMenu extends MagiaWindow {
  override async render(): Promise<this> {
    await openPanel();
    return this;
  }
}
