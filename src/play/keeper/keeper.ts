import { type Card, type CardData, type CardTarget, isCard } from "../../data/card.ts";
import { typeOf } from "../cards/card-type.ts";
import { isPending, until } from "../cards/post.ts";
import { isKeeper } from "../world/leader.ts";
import { requireGM } from "../world/refusal.ts";
import { applyCard } from "./apply.ts";
import { undoCard } from "./undo.ts";

type Order = NonNullable<CardData["order"]>;

/** How far back a client looks for cards that a departing keeper left. */
const RECENT_CARDS = 100;

async function carryOut(card: Card, { id, action, targets }: Order): Promise<void> {
  if (action === "undo") return undoCard(card, id);
  if (action === "apply") return applyCard(card, { cause: "released", order: id });
  await card.update({ system: { targets } });
  const rejudged = typeOf(card.system).selfDependsOnTargets?.(card.system) ? [card.system.actor] : [];
  return applyCard(card, { cause: "revised", rejudged, order: id });
}

/** Has the keeper act on a GM's word. Another GM's word travels on the card, where the server says who wrote it. */
export async function order(
  card: Card,
  action: "apply" | "undo" | "retarget",
  targets: CardTarget[] = [],
): Promise<void> {
  requireGM();
  const request = { id: foundry.utils.randomID(), action, targets };
  if (await isKeeper(game.user.id)) return carryOut(card, request);
  await card.update({ system: { order: request } });
  await until(card, ({ system }) => system.outcome.order === request.id);
}

async function onCreate(card: unknown, user: string): Promise<void> {
  if (isCard(card) && card.author?.id === user && (await isKeeper(user)))
    await applyCard(card, { cause: "posted" });
}

async function onUpdate(card: unknown, changes: object, user: string): Promise<void> {
  if (!isCard(card)) return;
  const changed = (path: string): boolean => foundry.utils.hasProperty(changes, path);
  const trusted = game.users.get(user)?.isGM ?? false;
  const request = trusted && changed("system.order.id") ? card.system.order : null;
  const revealed = trusted && changed("blind") && !card.blind && card.system.outcome.state === "waiting";
  const thrownAgain = changed("system.revision") && (trusted || card.system.isOwnReroll);
  if (!(request || revealed || thrownAgain) || !(await isKeeper(user))) return;
  await (request ? carryOut(card, request) : applyCard(card, { cause: trusted ? "revised" : "resumed" }));
}

/** Whoever is the keeper now finishes the cards that a keeper left in the middle. */
async function takeOver(): Promise<void> {
  const recent: unknown[] = game.messages.contents.slice(-RECENT_CARDS);
  for (const card of recent.filter(isCard).filter(isPending)) {
    if (await isKeeper(card.author?.id)) void applyCard(card);
  }
}

export function registerKeeper(): void {
  Hooks.on("createChatMessage", (message, _options, user) => void onCreate(message, user));
  Hooks.on("updateChatMessage", (message, changes, _options, user) => void onUpdate(message, changes, user));
  Hooks.on("userConnected", (user, connected) => void (user.isGM && !connected && takeOver()));
}
