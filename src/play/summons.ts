import { type Being, isBeing } from "../data/actor.ts";
import { isCreature, lastingOf, type Summon } from "../data/lasting.ts";
import { ruleSetOfType } from "../data/models.ts";
import { sameFloor } from "../foundry/scenes.ts";
import { type Block, nearestFree } from "../rules/areas.ts";
import { LIMITS } from "../rules/limits.ts";
import type { RuleSetId } from "../rules/test.ts";
import { derivedId } from "../rules/text.ts";
import { effectAt, playersOf, tokenAt } from "./actors.ts";
import { combatantOf } from "./clock/fights.ts";
import { inTurn } from "./queue.ts";
import type { Token } from "./targets.ts";

type Source = Actor.Implementation | Item.Implementation;

/** Summoning a thing gives its owner a copy, so the GM's hidden ones need the GM's word, once. */
export async function allowSummoning(source: Source): Promise<void> {
  const locked = source.pack && game.packs.get(source.pack)?.locked;
  if (!game.user.isGM || locked || source.flags.magia?.summonable) return;
  await source.update({ flags: { magia: { summonable: true } } });
}

export function isSummonable(source: Source, summoner: Being): boolean {
  if (source.flags.magia?.summonable || source.pack?.startsWith("magia.")) return true;
  const guarded = (source.pack && game.packs.get(source.pack)) || source;
  return playersOf(summoner).every((player) => guarded.testUserPermission(player, "OBSERVER"));
}

/** The actor or item behind a summons; null if it is gone or of the other rule set. */
export async function findSource({ uuid }: Summon, ruleSet: RuleSetId): Promise<Source | null> {
  const found: unknown = await fromUuid(uuid).catch(() => null);
  if (!(found instanceof Actor || found instanceof Item)) return null;
  return (ruleSetOfType(found.type) ?? ruleSet) === ruleSet ? found : null;
}

/** Tokens need a world actor. A compendium's is imported once, under an id that derives from it. */
function worldActor(source: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!source.pack) return Promise.resolve(source);
  const _id = derivedId("summons", source.uuid);
  return inTurn(_id, async () => {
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
  summoner: Being,
  near: Token,
  wanted: [string, Actor.Implementation][],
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
    } as TokenDocument.CreateData);
  }
  if (tokens.length > 0) await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
}

/** Summons take their summoner's initiative, and the tracker sorts them right after. */
async function joinFight(summoner: Being, tokens: Token[]): Promise<void> {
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

/** Brings in whatever an effect summons and is not there yet. `approved` says that the GM has allowed it. */
export async function materialise(effect: ActiveEffect.Implementation, approved: boolean): Promise<void> {
  const lasting = lastingOf(effect);
  const bearer: unknown = effect.parent;
  if (!lasting?.summons.length || !isBeing(bearer)) return;
  const creatures: [string, Actor.Implementation][] = [];
  const items: Item.CreateData[] = [];
  for (const [index, summon] of lasting.summons.entries()) {
    const source = await findSource(summon, bearer.system.rules.id);
    if (!source || !(approved || isSummonable(source, bearer))) continue;
    for (let copy = 0; copy < summon.count && creatures.length + items.length < LIMITS.summons; copy++) {
      const _id = derivedId(effect.uuid, index, copy);
      if (source instanceof Actor) creatures.push([_id, source]);
      else if (!bearer.items.has(_id)) {
        const { name, type, img, system } = source.toObject();
        const ready = "equipped" in system ? { ...system, equipped: true } : system;
        items.push({
          _id,
          name,
          type,
          img,
          system: ready,
          flags: { magia: { summoned: { effect: effect.uuid } } },
        });
      }
    }
  }
  if (items.length > 0) await bearer.createEmbeddedDocuments("Item", items, { keepId: true });
  const near = tokenAt(lasting.near);
  if (!near?.parent || creatures.length === 0) return;
  await inTurn(near.parent.uuid, () => placeCreatures(effect.uuid, bearer, near, creatures));
  await joinFight(
    bearer,
    summonedTokens((uuid) => uuid === effect.uuid),
  );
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

/** Removes what an effect summoned. Only a GM can remove tokens; `dismissStrays` catches up on them. */
export async function dismissSummons(effect: ActiveEffect.Implementation): Promise<void> {
  const summons = lastingOf(effect)?.summons ?? [];
  const bearer: unknown = effect.parent;
  if (summons.length === 0 || !isBeing(bearer)) return;
  const items = bearer.items.filter(({ flags }) =>
    Boolean(flags.magia?.summoned?.effect.endsWith(`.${effect.id}`)),
  );
  if (items.length > 0)
    await bearer.deleteEmbeddedDocuments(
      "Item",
      items.flatMap(({ id }) => id ?? []),
    );
  if (!game.user.isGM || !summons.some(isCreature)) return;
  await inTurn("summons", () => removeTokens(summonedTokens((uuid) => uuid === effect.uuid)));
}

/** Removes the creatures whose effect, or whose summoner, is gone. */
export function dismissStrays(): Promise<void> {
  return inTurn("summons", () => removeTokens(summonedTokens((uuid) => !effectAt(uuid))));
}
