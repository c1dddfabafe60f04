import { el, icon } from "../apps/dom.ts";
import { G, generation } from "../apps/globals.ts";
import { t, type Label } from "./labels.ts";
import { onWrites } from "./redraw.ts";

const DAY = 86400;
const STEPS = { "1 min": 60, "10 min": 600, "1 h": 3600, "8 h": 28800 };

const parameter = (name: string): string | null => new URLSearchParams(location.search).get(name);
const theme = (): string => (parameter("theme") === "light" ? "light" : "dark");

export function applyTheme(): void {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme()}`);
  document.getElementById("interface")?.setAttribute("class", `themed theme-${theme()}`);
}

function switcher(name: string, label: Label, current: string, choices: Record<string, string>): HTMLElement {
  const options = Object.entries(choices).map(([value, text]) =>
    el("option", { value, selected: value === current }, text),
  );
  const select = el("select", { "data-switch": name, "aria-label": t(label) }, ...options);
  select.addEventListener("change", () => {
    const url = new URL(location.href);
    url.searchParams.set(name, select.value);
    if (name !== "theme") return location.assign(url);
    history.replaceState(null, "", url);
    applyTheme();
  });
  return select;
}

function clock(): HTMLElement {
  const face = el("span", { id: "world-clock", role: "timer" });
  const show = (): void => {
    const { worldTime } = G.game.time;
    face.textContent = `${t("day", Math.floor(worldTime / DAY) + 1)}, ${new Date(worldTime * 1000).toISOString().slice(11, 19)}`;
  };
  show();
  G.Hooks.on("updateWorldTime", show);
  const buttons = Object.entries(G.game.user.isGM ? STEPS : {}).map(([text, seconds]) => {
    const button = el(
      "button",
      { type: "button", "data-advance": seconds, "data-tooltip-text": t("advance", text) },
      `+${text}`,
    );
    button.addEventListener("click", () => void G.game.time.advance(seconds));
    return button;
  });
  return el("div", { class: "clock" }, icon("fa-solid fa-clock"), face, ...buttons);
}

function hint(): HTMLElement {
  const line = el("p", { id: "first-hint" });
  const show = (): void => {
    const own = G.foundry.utils.getProperty(
      G.game.scenes.active?.flags ?? {},
      `world.hint.${G.game.i18n.lang}`,
    );
    line.textContent = typeof own === "string" ? own : t("hint");
  };
  show();
  onWrites(["Scene"], show);
  return line;
}

export function drawTopBar(): void {
  const users = { gm: t("gm"), gm2: t("gm2"), player1: t("player1"), player2: t("player2") };
  document.title = `${G.game.system.title} · ${t("table")}`;
  document.documentElement.lang = G.game.i18n.lang;
  document
    .getElementById("top-bar")
    ?.replaceChildren(
      el("h1", {}, G.game.system.title, el("small", {}, ` ${t("table")}`)),
      clock(),
      switcher("user", "user", parameter("user") ?? "gm", users),
      switcher("lang", "language", G.game.i18n.lang, { es: "Español", sk: "Slovenčina", en: "English" }),
      switcher("generation", "generation", String(generation()), { 13: "v13", 14: "v14" }),
      switcher("theme", "theme", theme(), { dark: t("dark"), light: t("light") }),
      hint(),
    );
}
