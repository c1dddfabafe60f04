import { isActor } from "../data/actor.ts";
import { isLeadingTab } from "../play/world/leader.ts";
import { ownReason } from "../play/world/writes.ts";
import { isReady } from "../rules/casting.ts";
import { castingText } from "../words/format.ts";
import { continueCasting } from "./actions.ts";

/** Shows each long casting beside its caster's name. */
function markTracker(app: { viewed?: Combat.Implementation | null }, html: HTMLElement): void {
  html.querySelectorAll(".magia-progress").forEach((old) => old.remove());
  for (const row of html.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const actor: unknown = app.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
    if (!isActor(actor)) continue;
    const text = castingText(actor.system.rules.id, actor.system.activeCasting, actor.isOwner);
    if (!text) continue;
    const label = document.createElement("span");
    label.className = `magia magia-${actor.system.rules.id} magia-progress`;
    label.textContent = text;
    (row.querySelector(".token-name") ?? row).append(label);
  }
}

/** In its last round, with no check open, a casting asks whoever began it for its targets. */
async function onActorChange(actor: unknown, changes: object, options: object): Promise<void> {
  const changed = (key: string): boolean => foundry.utils.hasProperty(changes, `system.${key}`);
  if (!isActor(actor) || !(changed("ongoing") || changed("checks"))) return;
  if (changed("ongoing")) void ui.combat.render();
  const { activeCasting: casting, checks } = actor.system;
  if (!casting || !isReady(casting) || checks.length > 0 || ownReason(options) === "undo") return;
  if (game.messages.get(casting.card)?.isAuthor && (await isLeadingTab())) await continueCasting(actor);
}

/** Sheets and the panel show time left, which no document update tells them of. */
function redrawTimed(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.options.classes.includes("magia-timed")) void app.render();
  }
}

export function registerTimeDisplays(): void {
  Hooks.on("renderCombatTracker", markTracker);
  Hooks.on("updateActor", (actor, changes, options) => void onActorChange(actor, changes, options));
  Hooks.on("updateWorldTime", redrawTimed);
  Hooks.on("updateCombat", redrawTimed);
  Hooks.on("deleteCombat", redrawTimed);
}
