import "../../styles/self-check.css";
import { MagiaWindow } from "../ui/window.ts";

/** A settings menu needs a class at start-up. This one only fetches the real window. */
class SelfCheckMenu extends MagiaWindow {
  override async render(): Promise<this> {
    const { openSelfCheck } = await import("./window.ts");
    await openSelfCheck();
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu("magia", "selfCheck", {
    name: "MAGIA.SelfCheck.title",
    label: "MAGIA.SelfCheck.open",
    hint: "MAGIA.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
}
