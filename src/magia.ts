import "../styles/magia.css";
import { api } from "./api.ts";
import { registerDocuments } from "./documents/register.ts";
import { clearAreas } from "./foundry/scenes.ts";
import { migrateWorld, registerMigration } from "./migration/migration.ts";
import { registerModules } from "./modules/register.ts";
import { registerFollowUps } from "./play/checks/follow-up.ts";
import { registerTypedLosses } from "./play/checks/typed-losses.ts";
import { registerClock } from "./play/clock/clock.ts";
import { registerDismissal } from "./play/clock/dismissal.ts";
import { registerEvents } from "./play/keeper/events.ts";
import { registerKeeper, resumeWork } from "./play/keeper/keeper.ts";
import { startLeading } from "./play/world/leader.ts";
import { registerSettings } from "./play/world/settings.ts";
import { registerRuleSets, startRuleSets } from "./rulesets/register.ts";
import { registerSelfCheck } from "./self-check/register.ts";
import { registerBrowser } from "./ui/browser/register.ts";
import { registerCards } from "./ui/cards/message.ts";
import { registerHotbar } from "./ui/hotbar.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { registerTimeDisplays } from "./ui/time-displays.ts";
import { welcome } from "./ui/welcome.ts";
import { registerWindows } from "./ui/window.ts";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerRuleSets();
  registerDocuments();
  registerSettings();
  startRuleSets();
  registerMigration();
  registerKeeper();
  registerFollowUps();
  registerTypedLosses();
  registerClock();
  registerDismissal();
  registerEvents();

  registerWindows();
  registerSheets();
  registerCards();
  registerTimeDisplays();
  registerHotbar();
  registerBrowser();
  registerModules();
  registerSelfCheck();
});

/** Catches up on what happened while nobody could write, and on what a closed tab left drawn. */
async function start(): Promise<void> {
  startLeading(() => void resumeWork());
  await migrateWorld();
  await resumeWork();
  await Promise.all(game.scenes.map(clearAreas));
  await welcome();
}

Hooks.once("ready", () => void start());
