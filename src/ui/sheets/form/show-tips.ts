import { clamp } from "../../../rules/limits.ts";
import { around } from "./events.ts";

const GAP = 6;

function place(tip: HTMLElement, source: HTMLElement): void {
  const box = source.getBoundingClientRect();
  const { clientWidth } = tip.ownerDocument.documentElement;
  const { offsetWidth: width, offsetHeight: height } = tip;
  const above = box.top - GAP - height;
  tip.style.left = `${clamp(box.left + (box.width - width) / 2, GAP, clientWidth - width - GAP)}px`;
  tip.style.top = `${above >= GAP ? above : box.bottom + GAP}px`;
}

/** Shows the tip that a hovered or focused element names in `data-tip`. As a popover, no window clips it. */
export function listenForTips(form: HTMLElement): void {
  const openTip = (): HTMLElement | null => form.querySelector(".magia-tip:popover-open");
  const show = (source: HTMLElement | null): void => {
    const tip = source && form.ownerDocument.getElementById(source.dataset.tip ?? "");
    if (tip === openTip()) return;
    openTip()?.hidePopover();
    if (!tip) return;
    tip.showPopover();
    place(tip, source);
  };
  form.addEventListener("pointerover", (event) => show(around(event, "[data-tip]")));
  form.addEventListener("focusin", (event) => show(around(event, "[data-tip]:focus-visible")));
  for (const type of ["pointerleave", "focusout", "input", "wheel", "dragstart"]) {
    form.addEventListener(type, () => show(null), { passive: true });
  }
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !openTip()) return;
    event.stopPropagation();
    show(null);
  });
}
