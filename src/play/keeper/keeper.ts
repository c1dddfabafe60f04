import { type Card, type CardData, type CardTarget, isCard } from "../../data/card.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { typeOf } from "../cards/card-type.ts";
import { isPending, isUnfinished, until } from "../cards/post.ts";
import { shelve, unshelve } from "../cards/shelf.ts";
import { followUp } from "../checks/follow-up.ts";
import { runClock } from "../clock/clock.ts";
import { sweepStrays } from "../clock/dismissal.ts";
import { allActors } from "../world/actors.ts";
import { challengeKeeper, isKeeper, unlessReplaced } from "../world/leader.ts";
import { requireGM } from "../world/refusal.ts";
import { ownReason } from "../world/writes.ts";
import { applyCard, report } from "./apply.ts";
import { finishUndoing, undoCard } from "./undo.ts";

type Order = NonNullable<CardData["order"]>;

/** `undoAll` undoes the cards that depend on this one too. */
export type OrderAction = "apply" | "undo" | "undoAll" | "retarget";

/** A card that is still pending after this long has another GM ask whether the keeper is there. */
const OVERDUE_MS = 5000;

async function carryOut(card: Card, { id, action, targets }: Order): Promise<void> {
  if (action === "undo" || action === "undoAll") return undoCard(card, id, action === "undoAll");
  if (action === "apply") return applyCard(card, { cause: "released", order: id });
  await card.update({ system: { targets } });
  const rejudged = typeOf(card.system).selfDependsOnTargets?.(card.system) ? [card.system.actor] : [];
  return applyCard(card, { cause: "revised", rejudged, order: id });
}

/** Has the keeper act on a GM's word. Another GM's word travels on the card, where the server says who wrote it. */
export async function order(given: Card, action: OrderAction, targets: CardTarget[] = []): Promise<void> {
  requireGM();
  const card = await unshelve(given);
  const request = { id: foundry.utils.randomID(), action, targets };
  await challengeKeeper();
  if (await isKeeper(game.user.id)) return carryOut(card, request);
  await card.update({ system: { order: request } });
  const isDone = ({ system }: Card): boolean => system.outcome.order === request.id;
  if (!isDone(await until(card, isDone))) notify("warn", t("MAGIA.Waiting.noAnswer"));
}

/** With no GM online, its author tries a card again. */
export async function retry(card: Card): Promise<void> {
  if (await isKeeper(game.user.id)) await applyCard(card);
}

async function onCreate(card: unknown, options: object, user: string): Promise<void> {
  if (!isCard(card) || card.author?.id !== user || ownReason(options)) return;
  if (await isKeeper(user)) await applyCard(card, { cause: "posted" });
  else if (game.user.isGM)
    setTimeout(() => void (isPending(card) && game.messages.has(card.id) && challengeKeeper()), OVERDUE_MS);
}

async function onUpdate(card: unknown, changes: object, user: string): Promise<void> {
  if (!isCard(card)) return;
  const changed = (path: string): boolean => foundry.utils.hasProperty(changes, path);
  const trusted = game.users.get(user)?.isGM ?? false;
  const request = trusted && changed("system.order.id") ? card.system.order : null;
  const revealed = trusted && changed("blind") && !card.blind && card.system.outcome.state === "waiting";
  const thrownAgain = changed("system.revision") && (trusted || card.system.isOwnReroll);
  if (!(request || revealed || thrownAgain) || !(await isKeeper(user))) return;
  if (!request) await applyCard(card, { cause: trusted ? "revised" : "resumed" });
  else if (card.system.outcome.order !== request.id) await carryOut(card, request);
}

const deleted: Card[] = [];

/** Cards that are deleted together are shelved in one write. */
function onDelete(card: unknown, options: object, user: string): void {
  if (!isCard(card) || user !== game.user.id || !isUnfinished(card) || ownReason(options)) return;
  if (deleted.push(card) === 1) queueMicrotask(() => void shelve(deleted.splice(0)));
}

async function resumeCard(card: Card): Promise<void> {
  const isByGM = game.users.get(card._stats.lastModifiedBy ?? "")?.isGM ?? false;
  const { order: request, outcome } = card.system;
  if (isByGM && request && request.id !== outcome.order) await carryOut(card, request);
  else if (isPending(card))
    await applyCard(card, { cause: isByGM && card.system.revision > 0 ? "revised" : "resumed" });
}

/** Whoever is the keeper now finishes all that was left half done, however far back in the chat it is. */
export async function resumeWork(): Promise<void> {
  if (!(await isKeeper(game.user.id))) return;
  const messages: unknown[] = game.messages.contents;
  const cards = messages.filter(isCard).filter(({ isAuthor }) => game.user.isGM || isAuthor);
  await unlessReplaced(async () => {
    for (const card of cards) await resumeCard(card);
    if (game.user.isGM) await finishUndoing().catch(report);
    const busy = allActors().filter(
      ({ isOwner, system }) => isOwner && (system.checks.length > 0 || system.activeCasting),
    );
    await Promise.all(busy.map((actor) => followUp(actor).catch(report)));
  });
  await runClock();
  await sweepStrays();
}

export function registerKeeper(): void {
  Hooks.on("createChatMessage", (message, options, user) => void onCreate(message, options, user));
  Hooks.on("updateChatMessage", (message, changes, _options, user) => void onUpdate(message, changes, user));
  Hooks.on("deleteChatMessage", onDelete);
  Hooks.on("userConnected", (user, connected) => void (user.isGM && !connected && resumeWork()));
}
