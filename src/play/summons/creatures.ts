import type { MagiaActor } from "../../data/actor.ts";
import { sameFloor } from "../../foundry/scenes.ts";
import { type Block, nearestFree } from "../../rules/areas.ts";
import { derivedId } from "../../rules/text.ts";
import type { Token } from "../targeting/targets.ts";
import { effectAt, playersOf } from "../world/actors.ts";
import { combatantOf } from "../world/fights.ts";
import { withLock } from "../world/locks.ts";

/** The id that a token is to have, and the actor that it is made from. */
export type Creature = [id: string, source: Actor.Implementation];

/** Tokens need a world actor. A compendium's is imported once, under an id that derives from it. */
function worldActor(source: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!source.pack) return Promise.resolve(source);
  const _id = derivedId("summons", source.uuid);
  return withLock(_id, async () => {
    const data = { ...game.actors.fromCompendium(source), _id } as Actor.CreateData;
    return game.actors.get(_id) ?? Actor.create(data, { keepId: true });
  });
}

function squaresOf({ x, y, width, height }: Block, size: number): Block {
  return {
    x: Math.round(x / size),
    y: Math.round(y / size),
    width: Math.ceil(width),
    height: Math.ceil(height),
  };
}

async function placeCreatures(
  effect: string,
  summoner: MagiaActor,
  near: Token,
  wanted: Creature[],
): Promise<void> {
  const scene = near.parent;
  if (!scene) return;
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const bounds = squaresOf(
    { x: sceneX, y: sceneY, width: sceneWidth / size, height: sceneHeight / size },
    size,
  );
  const taken = scene.tokens.map((token) => squaresOf(token, size));
  const owners = playersOf(summoner).map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER] as const);
  const tokens: TokenDocument.CreateData[] = [];
  for (const [_id, source] of wanted.filter(([id]) => !scene.tokens.has(id))) {
    const token = await (await worldActor(source))?.getTokenDocument({ actorLink: false }, { parent: scene });
    if (!token) continue;
    const { width, height } = squaresOf(token, size);
    const place = nearestFree(squaresOf(near, size), { width, height }, taken, bounds);
    taken.push(place);
    tokens.push({
      ...token.toObject(),
      ...sameFloor(near),
      _id,
      x: place.x * size,
      y: place.y * size,
      disposition: near.disposition,
      delta: { ownership: Object.fromEntries(owners) },
      flags: { ...token.toObject().flags, magia: { summoned: { effect } } },
    });
  }
  if (tokens.length > 0) await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
}

/** Summons take their summoner's initiative, and the tracker sorts them right after. */
async function joinFight(summoner: MagiaActor, tokens: Token[]): Promise<void> {
  const leader = combatantOf(summoner.uuid);
  const combat = leader?.parent;
  if (!leader || !combat) return;
  const joining = tokens
    .filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id))
    .map(({ id, parent, actorId }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      initiative: leader.initiative,
    }));
  if (joining.length > 0) await combat.createEmbeddedDocuments("Combatant", joining);
}

function summonedTokens(heldBy: (effect: string) => boolean): Token[] {
  return game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ flags }) => Boolean(flags.magia?.summoned && heldBy(flags.magia.summoned.effect))),
  );
}

async function removeTokens(tokens: Token[]): Promise<void> {
  for (const combat of game.combats) {
    const ids = combat.combatants
      .filter(({ token }) => tokens.some((each) => each === token))
      .flatMap(({ id }) => id ?? []);
    if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
  for (const scene of game.scenes) {
    const ids = tokens.flatMap(({ id, parent }) =>
      id && parent === scene && scene.tokens.has(id) ? [id] : [],
    );
    if (ids.length > 0) await scene.deleteEmbeddedDocuments("Token", ids);
  }
}

/** Places the creatures that an effect holds and that are not there yet, and has them join their summoner's fight. */
export async function bringCreatures(
  effect: string,
  summoner: MagiaActor,
  near: Token,
  creatures: Creature[],
): Promise<void> {
  await withLock("creatures", () => placeCreatures(effect, summoner, near, creatures));
  await joinFight(
    summoner,
    summonedTokens((uuid) => uuid === effect),
  );
}

export function dismissCreatures(effect: string): Promise<void> {
  return withLock("creatures", () => removeTokens(summonedTokens((uuid) => uuid === effect)));
}

/** Removes the creatures whose effect, or whose summoner, is gone. */
export function dismissStrays(): Promise<void> {
  return withLock("creatures", () => removeTokens(summonedTokens((uuid) => !effectAt(uuid))));
}
