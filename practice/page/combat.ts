import { G } from "../apps/globals.ts";
import type { Combat, Combatant, TokenDoc } from "../apps/world.ts";
import { canvas } from "./canvas.ts";

export const combatantOf = (token: TokenDoc): Combatant | undefined =>
  G.game.combat?.combatants.contents.find((combatant) => combatant.tokenId === token.id);

export async function createCombat(): Promise<Combat | undefined> {
  const scene = (canvas.scene ?? G.game.scenes.active)?.id;
  return (await G.getDocumentClass("Combat").create({ scene, active: true })) as Combat | undefined;
}

export async function addCombatants(tokens: TokenDoc[]): Promise<void> {
  const data = tokens
    .filter((token) => !combatantOf(token))
    .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  await (G.game.combat ?? (await createCombat()))?.createEmbeddedDocuments("Combatant", data);
}

export function toggleCombatant(token: TokenDoc): Promise<unknown> {
  return combatantOf(token)?.delete() ?? addCombatants([token]);
}
