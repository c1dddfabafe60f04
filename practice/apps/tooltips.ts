import { fault, strict } from "../common/faults.ts";
import { cleanHTML } from "./clean.ts";
import { closest, el } from "./dom.ts";
import { G, localize } from "./globals.ts";

const DELAY_MS = 500;
const GAP = 6;

/** `data-tooltip` holds a translation key or HTML; only `data-tooltip-text` is safe for a name. */
function fill(tip: HTMLElement, source: HTMLElement): void {
  const { tooltip, tooltipText, tooltipHtml } = source.dataset;
  if (tooltipHtml) tip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText || !tooltip) tip.textContent = tooltipText || source.ariaLabel;
  else tip.innerHTML = G.game.i18n.has(tooltip) ? localize(tooltip) : cleanHTML(tooltip);
}

function show(tip: HTMLElement, source: HTMLElement): void {
  fill(tip, source);
  if (!tip.innerHTML) return;
  tip.className = `active themed theme-dark ${source.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`;
  tip.showPopover();
  const box = source.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const left = Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP));
  const top = box.bottom + GAP + height < innerHeight ? box.bottom + GAP : box.top - GAP - height;
  Object.assign(tip.style, { left: `${left}px`, top: `${top}px` });
}

/** Installs `game.tooltip`. As in Foundry, only the pointer opens a tooltip by itself. */
export function activateTooltips(): void {
  const tip = document.body.appendChild(el("aside", { id: "tooltip", role: "tooltip", popover: "manual" }));
  let hovered: HTMLElement | null = null;
  let timer: number | undefined;
  const manager = {
    element: null as HTMLElement | null,
    activate(source: HTMLElement, options?: object): void {
      if (options) fault("The practice table's game.tooltip.activate takes no options.");
      manager.deactivate();
      manager.element = source;
      source.setAttribute("aria-describedby", tip.id);
      show(tip, source);
    },
    deactivate(): void {
      clearTimeout(timer);
      tip.classList.remove("active");
      tip.togglePopover(false);
      manager.element?.removeAttribute("aria-describedby");
      manager.element = null;
    },
  };
  const point = (source: HTMLElement | null): void => {
    if (source === hovered) return;
    clearTimeout(timer);
    if (manager.element === hovered) manager.deactivate();
    hovered = source;
    if (source) timer = window.setTimeout(() => source.isConnected && manager.activate(source), DELAY_MS);
  };
  addEventListener("pointerover", (event) =>
    point(closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]")),
  );
  addEventListener("pointerdown", () => point(null));
  Object.assign(G.game, { tooltip: strict("game.tooltip", manager) });
}
