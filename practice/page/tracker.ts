import { classes, el } from "../apps/dom.ts";
import { G } from "../apps/globals.ts";
import type { Combat, Combatant, Data } from "../apps/world.ts";
import { tokens } from "./canvas.ts";
import { addCombatants, createCombat } from "./combat.ts";
import { t } from "./labels.ts";
import { onWrites } from "./redraw.ts";
import { AbstractSidebarTab, button, iconButton } from "./sidebar.ts";
import { effectIcons } from "./token-view.ts";

const COMMANDS = [
  "rollAll",
  "startCombat",
  "endCombat",
  "previousRound",
  "previousTurn",
  "nextTurn",
  "nextRound",
] as const;

const idOf = (target: HTMLElement): string =>
  target.closest<HTMLElement>(".combatant")?.dataset.combatantId ?? "";

function row(combatant: Combatant, combat: Combat): HTMLElement {
  const { id, name, img, initiative, isOwner } = combatant;
  const { isGM } = G.game.user;
  const score =
    initiative === null && isOwner
      ? iconButton("rollInitiative", t("rollInitiative", name), "fa-dice")
      : el("input", {
          type: "number",
          step: "any",
          value: initiative,
          readonly: !isGM,
          "aria-label": t("initiative", name),
        });
  const effects = el("div", { class: "token-effects" }, ...effectIcons(combatant.actor));
  return el(
    "li",
    {
      class: classes("combatant", combat.started && combatant === combat.combatant && "active"),
      "data-combatant-id": id,
    },
    el("img", { class: "token-image", src: img, alt: "" }),
    el(
      "div",
      { class: "token-name" },
      el("strong", { class: "name" }, name),
      el("div", { class: "combatant-controls" }, effects),
    ),
    el("div", { class: "token-initiative" }, score),
  );
}

function controls(combat: Combat | null): HTMLElement[] {
  if (!G.game.user.isGM)
    return combat?.started && combat.combatant?.isOwner ? [button("nextTurn", t("endTurn"))] : [];
  if (!combat) return [];
  const end = button("endCombat", t("endCombat"));
  if (!combat.started) return [button("startCombat", t("startCombat")), end];
  return [
    iconButton("previousRound", t("previousRound"), "fa-backward-step"),
    iconButton("previousTurn", t("previousTurn"), "fa-arrow-left"),
    end,
    iconButton("nextTurn", t("nextTurn"), "fa-arrow-right"),
    iconButton("nextRound", t("nextRound"), "fa-forward-step"),
  ];
}

export class CombatTracker extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    classes: ["combat-sidebar"],
    actions: {
      ...Object.fromEntries(COMMANDS.map((command) => [command, () => G.game.combat?.[command]()])),
      createCombat,
      addTokens: () =>
        addCombatants(
          (tokens.controlled.length ? tokens.controlled : tokens.placeables).map((token) => token.document),
        ),
      rollInitiative: (_event: Event, target: HTMLElement) => G.game.combat?.rollInitiative([idOf(target)]),
    },
  };

  get viewed(): Combat | null {
    return G.game.combat ?? null;
  }

  override async _prepareContext(): Promise<Data> {
    return { combat: this.viewed, user: G.game.user };
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const combat = this.viewed;
    const title = !combat ? t("noCombat") : combat.started ? t("round", combat.round) : t("notStarted");
    const setUp = combat
      ? [
          button("addTokens", t("addTokens"), { "data-tooltip-text": t("addTokensHint") }),
          button("rollAll", t("rollAll")),
        ]
      : [button("createCombat", t("createCombat"))];
    const rows =
      combat?.turns.filter((combatant) => combatant.visible).map((combatant) => row(combatant, combat)) ?? [];
    return [
      el(
        "header",
        { class: "combat-tracker-header" },
        el("strong", { class: "encounter-title" }, title),
        G.game.user.isGM && el("div", { class: "header-actions" }, ...setUp),
      ),
      el("ol", { class: "combat-tracker plain scrollable" }, ...rows),
      el("div", { class: "combat-controls" }, ...controls(combat)),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    onWrites(["Combat", "Combatant", "Scene"], this.redraw);
    onWrites(["Actor", "Token", "ActiveEffect"], () => void (this.viewed && this.redraw()));
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.matches(".token-initiative input")) return;
      void this.viewed?.setInitiative(idOf(target), target.value ? target.valueAsNumber : null);
    });
  }
}
