import type { Figure } from "./figures.ts";

/** As the GM, creates the actors and places their tokens. It is sent to a page as text, so it uses only its arguments. */
export async function placeFigures(
  { game, Actor }: any,
  [figures, userIds]: [Figure[], Record<string, string>],
) {
  const scene = game.scenes.active;
  const { sceneX, sceneY, size } = scene.dimensions;
  for (const { owner, tokens, ...data } of figures) {
    const actor = await Actor.create({ ...data, ownership: owner ? { [userIds[owner]!]: 3 } : {} });
    for (const { x, y, ...rest } of tokens ?? [{ x: scene.tokens.size, y: 0 }]) {
      const token = await actor.getTokenDocument({ ...rest, x: sceneX + x * size, y: sceneY + y * size });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }
}
