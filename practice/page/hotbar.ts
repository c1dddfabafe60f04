import { closest, el } from "../apps/dom.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { G } from "../apps/globals.ts";
import type { Data, Doc, Macro } from "../apps/world.ts";
import { report } from "../common/faults.ts";
import { t } from "./labels.ts";
import { batched, onWrites } from "./redraw.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const macroIn = (slot: number): Macro | undefined => G.game.macros.get(G.game.user.hotbar[slot] ?? "");
const slotOf = (event: Event): number => Number(closest(event, "[data-slot]")?.dataset.slot ?? 0);

export const runSlot = (slot: number): void => void macroIn(slot)?.execute();

/** Hooks are never awaited, so a handler that returns a promise cannot cancel the drop. */
function allowed(data: Data, slot: number): boolean {
  for (const { fn, id, once } of [...(G.Hooks.events.hotbarDrop ?? [])]) {
    if (once) G.Hooks.off("hotbarDrop", id);
    const result = fn(G.ui.hotbar, data, slot);
    if (result instanceof Promise)
      report("A hotbarDrop handler returned a promise: only a synchronous false cancels the drop.");
    if (result === false) return false;
  }
  return true;
}

/** Unless a handler steps in, a dropped document gets a macro that opens its sheet. */
async function drop(data: Data, slot: number): Promise<void> {
  if (!slot || !allowed(data, slot) || typeof data.uuid !== "string") return;
  const dropped = await G.fromUuid(data.uuid);
  if (!dropped) return;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
  const opener = (): Promise<Doc | undefined> =>
    G.getDocumentClass("Macro").create({ name: dropped.name, type: "script", img: dropped.img, command });
  const macro = dropped.documentName === "Macro" ? dropped : await opener();
  if (macro) await G.game.user.assignHotbarMacro(macro, slot);
}

export function startHotbar(element: HTMLElement): void {
  const draw = (): void => {
    const buttons = SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const label = macro?.name ?? t("slot", slot);
      const attributes = {
        type: "button",
        "data-slot": slot,
        "aria-label": label,
        "data-tooltip-text": macro?.name,
      };
      return el(
        "button",
        attributes,
        macro && el("img", { src: macro.img, alt: "" }),
        el("kbd", {}, String(slot % 10)),
      );
    });
    element.replaceChildren(...buttons);
  };
  const render = batched(draw);
  G.ui.hotbar = { element, render };
  element.ariaLabel = t("hotbar");
  element.addEventListener("click", (event) => runSlot(slotOf(event)));
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (macroIn(slotOf(event))) void G.game.user.assignHotbarMacro(null, slotOf(event));
  });
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    void drop(getDragEventData(event), slotOf(event));
  });
  onWrites(["User", "Macro"], render);
  draw();
}
