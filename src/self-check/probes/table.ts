import { hasCanvas } from "../../foundry/canvas.ts";
import { clearAreas, drawArea, passingFlags } from "../../play/targeting/drawings.ts";
import { noSpread } from "../../play/targeting/placement.ts";
import { AREA_SHAPES } from "../../rules/areas.ts";
import { present, type Probe, read, same, Skip } from "../probe.ts";
import type { Scratch } from "../scratch.ts";

/** Two d20 fighters with the same initiative, the nimbler one listed second, on a scene that nobody sees. */
async function fight(scratch: Scratch): Promise<{ combat: Combat.Implementation; order: (string | null)[] }> {
  const slow = await scratch.token(await scratch.actor("d20Npc", { attributes: { dex: 8 } }));
  const nimble = await scratch.token(await scratch.actor("d20Npc", { attributes: { dex: 16 } }));
  const { id: sceneId } = await scratch.scene();
  // Left to itself, Foundry would break the tie by these ids, the other way round.
  const combatants = [slow, nimble].map(({ id: tokenId, actorId }, index) => {
    return { _id: String(index).repeat(16), tokenId, actorId, sceneId, initiative: 10 };
  });
  const data = { ...scratch.mark, scene: sceneId, active: false, round: 1, turn: 0, combatants };
  return { combat: present("A new combat", await Combat.create(data)), order: [nimble.id, slow.id] };
}

export const tracker: Probe = async (scratch) => {
  const { combat, order } = await fight(scratch);
  same(
    "The order after a tie",
    combat.turns.map(({ tokenId }) => tokenId),
    order,
  );
  const roll = present("The first combatant", combat.turns[0]).getInitiativeRoll();
  same("The least initiative with +3", (await roll.evaluate({ minimize: true })).total, 4);
};

/** The tracker asks Magia how long a round takes. The step is heard and then cancelled, so the clock stays. */
export const rounds: Probe = async (scratch) => {
  const { combat } = await fight(scratch);
  let seconds: unknown;
  const intercept = ({ id }: Combat.Implementation, _changes: object, options: object): boolean => {
    if (id !== combat.id) return true;
    seconds ??= read(options, "worldTime.delta");
    foundry.utils.setProperty(options, "worldTime.delta", 0);
    return false;
  };
  scratch.on("combatRound", intercept);
  scratch.on("preUpdateCombat", intercept);
  await combat.nextRound();
  same("The seconds in a d20 round", seconds, 6);
};

export const areas: Probe = async (scratch) => {
  const scene = await scratch.scene();
  const drawn = (): number => {
    const stored = ["templates", "regions"].flatMap((key) => read(scene.toObject(), key) ?? []);
    return stored.filter((area) => read(area, "flags.magia.area")).length;
  };
  const place = {
    scene: scene.id ?? "",
    floor: null,
    origin: { x: 1500, y: 1500, elevation: 0 },
    spread: noSpread(),
  };
  for (const shape of AREA_SHAPES) {
    await drawArea({ ...place, shape, size: 3, direction: 45, pitch: 0 }, passingFlags(), scratch.name);
  }
  same("The areas drawn", drawn(), AREA_SHAPES.length);
  await clearAreas(scene);
  same("The areas left", drawn(), 0);
};

/** Picking a point turns a click on the board into a place on the scene. */
export const map: Probe = () => {
  if (!hasCanvas()) throw new Skip("noCanvas");
  present("The element #board", document.querySelector("#board"));
  const [near, far] = [100, 200].map((x) => canvas?.canvasCoordinatesFromClient({ x, y: 100 }).x ?? NaN);
  same("A click further right is further right on the scene", Number(far) > Number(near), true);
  const placed = [...game.user.targets, ...present("The token layer", canvas?.tokens).controlled];
  same(
    "Targets and selected tokens have documents",
    placed.every((token) => token.document instanceof TokenDocument),
    true,
  );
};
