import type { Card } from "../data/card.ts";
import { delayCards } from "../play/cards/delays.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    share: boolean,
    audience: string[] | null,
    blind: boolean,
    message: string,
    speaker: object,
  ): Promise<unknown>;
}

/** The module throws a new message's dice by itself, but not a roll that replaces another. */
function untilDiceLand(card: Card, rethrown?: Roll): Promise<unknown> | undefined {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (rethrown) {
    const audience = card.whisper.length > 0 ? card.whisper.map(String) : null;
    return dice3d?.showForRoll(
      rethrown,
      game.user,
      true,
      audience,
      !card.isContentVisible,
      card.id,
      card.speaker,
    );
  }
  // Its older versions wait for ever on a message with no dice.
  const hasDice = card.rolls.some(({ dice }) => dice.length > 0);
  return hasDice ? dice3d?.waitFor3DAnimationByMessageID(card.id) : undefined;
}

export function registerDiceSoNice(): void {
  Hooks.once("diceSoNiceInit", () => delayCards(untilDiceLand));
}
