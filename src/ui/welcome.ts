import { t } from "../foundry/i18n.ts";
import { isKeeper } from "../play/world/leader.ts";

const CHOICES = { ysystem: "MAGIA.RuleSet.ysystem", d20: "MAGIA.RuleSet.d20", both: "MAGIA.Welcome.both" };

/** The dialog opens by itself, so the keyboard goes back to where it was. */
function leaveKeyboard({ element }: { element: HTMLElement }, holder: Element | null): void {
  element.querySelector("[autofocus]")?.removeAttribute("autofocus");
  element.querySelector<HTMLElement>(":focus")?.blur();
  (holder as HTMLElement | null)?.focus({ preventScroll: true });
}

/** On first launch the GM chooses the rule sets. Until then, both are offered. */
export async function welcome(): Promise<void> {
  if (game.settings.get("magia", "ruleSets") !== "unchosen" || !(await isKeeper(null))) return;
  const paragraphs = [t("MAGIA.Welcome.question"), t("MAGIA.Setting.ruleSets.hint")];
  const holder = document.activeElement;
  const chosen: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["magia", "magia-welcome"],
    window: { title: t("MAGIA.Welcome.title") },
    position: { width: 440 },
    render: (_event, dialog) => leaveKeyboard(dialog, holder),
    content: paragraphs.map((text) => `<p>${text}</p>`).join(""),
    buttons: Object.entries(CHOICES).map(([action, label]) => ({
      action,
      label,
      default: action === "both",
    })),
  });
  if (typeof chosen === "string") await game.settings.set("magia", "ruleSets", chosen);
}
