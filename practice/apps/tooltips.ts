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
  if (!source.isConnected || !tip.innerHTML) return;
  tip.className = `active themed theme-dark ${source.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`;
  tip.showPopover();
  const box = source.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const left = Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP));
  const top = box.bottom + GAP + height < innerHeight ? box.bottom + GAP : box.top - GAP - height;
  Object.assign(tip.style, { left: `${left}px`, top: `${top}px` });
}

export function activateTooltips(): void {
  const tip = document.body.appendChild(el("aside", { id: "tooltip", role: "tooltip", popover: "manual" }));
  let current: HTMLElement | null = null;
  let timer: number | undefined;
  const point = (source: HTMLElement | null): void => {
    if (source === current) return;
    current = source;
    clearTimeout(timer);
    tip.classList.remove("active");
    tip.togglePopover(false);
    if (source) timer = window.setTimeout(() => show(tip, source), DELAY_MS);
  };
  addEventListener("pointerover", (event) =>
    point(closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]")),
  );
  addEventListener("pointerdown", () => point(null));
}
