import { isActor } from "../../data/actor.ts";
import { isCard } from "../../data/card.ts";
import { typeOf } from "../cards/card-type.ts";
import { ownReason } from "../world/writes.ts";

function onCardUpdate(card: unknown, changes: object, _options: object, user: string): void {
  const changed = (key: string): boolean => foundry.utils.hasProperty(changes, `system.outcome.${key}`);
  if (!isCard(card) || !(changed("state") || changed("lines") || changed("revision"))) return;
  const { outcome } = card.system;
  if (outcome.state === "undone" && changed("state") && game.users.get(user)?.isGM) {
    Hooks.callAll("magia.undone", card);
  }
  if (outcome.state !== "applied") return;
  Hooks.callAll("magia.applied", card);
  typeOf(card.system).announce?.(card.system);
}

function onActorUpdate(actor: unknown, changes: object, options: object): void {
  const lost = foundry.utils.getProperty(changes, "system.ongoing.end") === "lost";
  if (lost && isActor(actor) && ownReason(options) !== "undo")
    Hooks.callAll("magia.interrupted", actor, { continues: false });
}

/** The public hooks that every client hears, since they follow from saved changes. */
export function registerEvents(): void {
  Hooks.on("updateChatMessage", onCardUpdate);
  Hooks.on("updateActor", onActorUpdate);
}
