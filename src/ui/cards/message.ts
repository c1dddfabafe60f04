import { isActor } from "../../data/actor.ts";
import { type Card, isCard } from "../../data/card.ts";
import { lastingOf } from "../../data/lasting.ts";
import { t } from "../../foundry/i18n.ts";
import { templatePath } from "../window.ts";
import { listenTo } from "./listeners.ts";
import { guardWaitingCard } from "./undo-dialog.ts";
import { cardView } from "./view.ts";

const { loadTemplates, renderTemplate } = foundry.applications.handlebars;

/** The v13 types leave these out. */
interface ChatLog {
  isAtBottom?: boolean;
  scrollBottom(): unknown;
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

let templates: Promise<unknown> | undefined;

function loadCards(): Promise<unknown> {
  return (templates ??= loadTemplates(
    ["card", "roll", "check", "buttons"].map((name) => templatePath(`cards/${name}`)),
  ));
}

function chatLog(): ChatLog | undefined {
  return ui.chat as unknown as ChatLog | undefined;
}

/** A card grows as it is applied, and Foundry scrolls only for a new message. */
function keepAtBottom(): void {
  if (chatLog()?.isAtBottom) requestAnimationFrame(() => chatLog()?.scrollBottom());
}

/** The cards whose buttons depend on the present state of an actor, by that actor's UUID. */
const live = new Map<string, Set<string>>();

function watch(card: Card, content: HTMLElement): void {
  for (const element of content.querySelectorAll<HTMLElement>("[data-live]")) {
    const uuid = element.dataset.actor || card.system.actor;
    live.set(uuid, (live.get(uuid) ?? new Set<string>()).add(card.id));
  }
}

async function fill(card: unknown, content: HTMLElement): Promise<void> {
  if (!isCard(card)) return;
  await loadCards();
  try {
    content.innerHTML = await renderTemplate(templatePath("cards/card"), { ...cardView(card) });
    listenTo(card, content);
    watch(card, content);
    keepAtBottom();
  } catch (error) {
    // A card's author can put anything in it, and one bad card must not stop the log.
    console.warn("Magia could not show a card.", error);
    content.textContent = t("MAGIA.Void.invalid");
  }
}

/** Foundry draws the header and keeps the privacy; only the content is ours. */
class MessageDocument<SubType extends ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && this.isContentVisible) await fill(this, content);
    return html;
  }
}

function redraw(ids: Iterable<string | undefined>): void {
  for (const id of new Set(ids)) {
    const message = game.messages.get(id ?? "");
    if (message?.visible) void chatLog()?.updateMessage(message);
  }
}

function takeLive(uuid: string): string[] {
  const ids = [...(live.get(uuid) ?? [])];
  live.delete(uuid);
  return ids;
}

function onActorChange(actor: unknown, changes: object): void {
  const touched = ["ongoing", "checks", "marks", "feats", "ledger"].some((key) =>
    foundry.utils.hasProperty(changes, `system.${key}`),
  );
  if (!isActor(actor) || !touched) return;
  redraw([
    ...takeLive(actor.uuid),
    actor.system.activeCasting?.card,
    ...actor.system.checks.map(({ card }) => card),
  ]);
}

export function registerCards(): void {
  const redrawLive = (): void => redraw([...live.keys()].flatMap(takeLive));
  CONFIG.ChatMessage.documentClass = MessageDocument;
  Hooks.once("setup", () => void loadCards());
  Hooks.on("preDeleteChatMessage", guardWaitingCard);
  Hooks.on("updateActor", onActorChange);
  Hooks.on("deleteActiveEffect", (effect) => redraw([lastingOf(effect)?.card]));
  Hooks.on("updateCombat", (_combat, changes) => void ("round" in changes && redrawLive()));
  Hooks.on("deleteCombat", redrawLive);
  Hooks.on("userConnected", (user) => void (user.isGM && redrawLive()));
}
