import { DialogV2 } from "../apps/dialog.ts";
import type { Doc } from "../apps/world.ts";
import { LEVELS } from "../common/constants.ts";
import { asData } from "../common/objects.ts";
import { USER_IDS } from "../common/protocol.ts";
import { t } from "./labels.ts";

const PLAYERS = ["player1", "player2"] as const;

/** Lets the GM tick the players who own an actor. */
export async function editOwners(actor: Doc): Promise<void> {
  const levels = asData(actor._source.ownership);
  const ticks = PLAYERS.map((key) => {
    const checked = levels[USER_IDS[key]] === LEVELS.OWNER ? "checked" : "";
    return `<label><input type="checkbox" name="${key}" ${checked}> ${t(key)}</label>`;
  });
  const answer = await DialogV2.input({
    window: { title: t("owners", actor.name) },
    content: ticks.join(""),
  });
  if (!answer) return;
  const chosen = PLAYERS.map((key) => [USER_IDS[key], asData(answer)[key] ? LEVELS.OWNER : LEVELS.NONE]);
  await actor.update({ ownership: Object.fromEntries(chosen) });
}
