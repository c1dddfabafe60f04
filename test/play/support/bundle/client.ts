// The practice client without its page: no board, sidebar or hotbar, and nothing drawn until it is asked for.
import Handlebars from "handlebars";
import { sheetFor } from "../../../../practice/apps/core-sheets.ts";
import { createDialog, deleteDialog } from "../../../../practice/apps/document-dialogs.ts";
import { G } from "../../../../practice/apps/globals.ts";
import { installApplications } from "../../../../practice/apps/index.ts";
import { renderMessage } from "../../../../practice/apps/message.ts";
import { notifications } from "../../../../practice/apps/notifications.ts";
import { boot } from "../../../../practice/client/boot.ts";
import { strict } from "../../../../practice/common/faults.ts";
import { canvas, startCanvas } from "../../../../practice/page/canvas.ts";
import { addCombatants } from "../../../../practice/page/combat.ts";
import { effectIcons } from "../../../../practice/page/token-view.ts";
import { CombatTracker } from "../../../../practice/page/tracker.ts";
import { ChatLog } from "./chat-log.ts";
import { loadImages } from "./images.ts";

/** What page.ts lends to the client. */
declare const host: { runScript(path: string): void; compileTemplate(source: string): TemplateSpecification };

// A worker compiles each template once, for all its tabs.
Handlebars.compile = (source) => {
  let template: Handlebars.TemplateDelegate | undefined;
  return (...args) => (template ??= Handlebars.template(host.compileTemplate(source)))(...args);
};

const shown: object[] = [];
const notify = notifications.notify.bind(notifications);
notifications.notify = (...args) => {
  const notification = notify(...args);
  shown.push(notification);
  return notification;
};

const booted = boot({
  install() {
    installApplications({ ChatLog, CombatTracker });
    G.canvas = strict("canvas", canvas);
  },
  load: async ({ esmodules = [] }) => esmodules.forEach((path) => host.runScript(path)),
  async start() {
    Object.assign(G.ui, { chat: new ChatLog(), combat: new CombatTracker() });
    G.Hooks.on("renderApplicationV2", (_window: unknown, element: HTMLElement) => loadImages(element));
    startCanvas();
  },
  renderMessage,
  sheetFor,
  createDialog,
  deleteDialog,
  notify: (level, text, options) => void notifications[level](text, options),
});

Object.assign(globalThis, { client: { booted, shown, addCombatants, effectIcons } });
