import "../styles/magia.css";
import { api } from "./api.ts";
import { MODELS } from "./data/models.ts";
import { addStatuses } from "./foundry/effects.ts";
import { clearAreas } from "./foundry/scenes.ts";
import { registerClock, runClock } from "./play/clock/clock.ts";
import { MagiaCombat, MagiaCombatant } from "./play/clock/combat.ts";
import { registerConditions } from "./play/conditions.ts";
import { registerDismissal, sweepStrays } from "./play/dismissal.ts";
import { MagiaActor, MagiaItem, registerCreation } from "./play/documents.ts";
import { registerEvents } from "./play/events.ts";
import { startDuty } from "./play/keeper/duty.ts";
import { registerKeeper } from "./play/keeper/keeper.ts";
import { registerLearning } from "./play/learning.ts";
import { migrateWorld, registerMigration } from "./play/migration/migration.ts";
import { registerSettings } from "./play/settings.ts";
import { registerTypedLosses } from "./play/typed-losses.ts";
import { SPELL_STATUSES } from "./rules/changes.ts";
import { registerSelfCheck } from "./self-check/register.ts";
import { registerBrowser } from "./ui/browser/register.ts";
import { MagiaMessage, registerCards } from "./ui/cards/message.ts";
import { registerHotbar } from "./ui/hotbar.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { registerTimeDisplays } from "./ui/time-displays.ts";
import { welcome } from "./ui/welcome.ts";
import { registerWindows } from "./ui/window.ts";

const BARS = {
  ysystemCharacter: { bar: ["health", "power", "stability"], value: ["feats.value"] },
  ysystemNpc: { bar: ["health", "power"], value: [] },
  d20Character: { bar: ["health"], value: ["defence"] },
  d20Npc: { bar: ["health"], value: ["defence"] },
} satisfies Record<keyof typeof MODELS.Actor, { bar: string[]; value: string[] }>;

function registerDocuments(): void {
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  CONFIG.Actor.documentClass = MagiaActor;
  CONFIG.Item.documentClass = MagiaItem;
  CONFIG.ChatMessage.documentClass = MagiaMessage;
  CONFIG.Combat.documentClass = MagiaCombat;
  CONFIG.Combatant.documentClass = MagiaCombatant;
  CONFIG.Actor.trackableAttributes = BARS;
  addStatuses([...SPELL_STATUSES, "dizzy", "unconscious", "dead"]);
}

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerDocuments();
  registerSettings();
  registerMigration();
  registerCreation();
  registerKeeper();
  registerConditions();
  registerTypedLosses();
  registerClock();
  registerDismissal();
  registerEvents();
  registerLearning();
  registerWindows();
  registerSheets();
  registerCards();
  registerTimeDisplays();
  registerHotbar();
  registerBrowser();
  registerSelfCheck();
});

/** Catches up on what happened while nobody could write, and on what a closed tab left drawn. */
async function start(): Promise<void> {
  startDuty();
  await migrateWorld();
  await runClock();
  await sweepStrays();
  await Promise.all(game.scenes.map(clearAreas));
  await welcome();
}

Hooks.once("ready", () => void start());
