import { spaceAt, spacesAround } from "../../foundry/scenes.ts";
import { positionOf, spacesOf } from "../../foundry/tokens.ts";
import { metresBetween } from "../../play/targeting/distances.ts";
import { isInside, placementAround } from "../../play/targeting/placement.ts";
import { canWalk, freePlaceNear } from "../../play/targeting/places.ts";
import type { Token } from "../../play/targeting/targets.ts";
import type { Point } from "../../rules/areas.ts";
import { middleOf } from "../../rules/map/spaces.ts";
import { present, type Probe, same } from "../probe.ts";

/** Far from the scratch tokens of other probes, on a scene of 100 pixels a square. */
const START = { x: 2000, y: 2000 };

const METRIC = { type: 1, size: 100, distance: 1.5, units: "m" };

async function setGrid(scene: Scene.Implementation, grid: object): Promise<void> {
  await scene.update({ grid: { ...METRIC, ...grid } } as Scene.UpdateData);
}

/** Every diagonal rule agrees on a straight line, along the ground or upwards. */
export const grids: Probe = async (scratch) => {
  const scene = await scratch.scene();
  const actor = await scratch.actor("d20Npc");
  try {
    for (const [name, type] of Object.entries({ none: 0, squares: 1, hexes: 2 })) {
      await setGrid(scene, { type, distance: 5, units: "ft" });
      const token = await scratch.token(actor, START);
      const beside = await scratch.token(actor, { ...START, x: START.x + 400 });
      const above = await scratch.token(actor, { ...START, elevation: 30 });
      same(
        `Metres across and up (grid: ${name})`,
        [metresBetween(token, beside), metresBetween(token, above)],
        [6, 9],
      );
    }
    const large = await scratch.token(actor, { ...START, width: 2, height: 2 });
    const middle = middleOf(spacesOf(large));
    same("The hexes around a hex", spacesAround(scene, spaceAt(scene, middle)).length, 6);
    const place = present("A free place on hexes", freePlaceNear(large, middle));
    same("A large token's hexes there", spacesOf(large, place).length, spacesOf(large).length);
    same("It covers several", spacesOf(large).length > 1, true);
  } finally {
    await setGrid(scene, {});
  }
};

export const walls: Probe = async (scratch) => {
  const scene = await scratch.scene();
  await setGrid(scene, {});
  const token = await scratch.token(await scratch.actor("d20Npc"), START);
  const beyond = { x: START.x + 200, y: START.y, elevation: 0 };
  const blank = { scene: "", floor: null, origin: beyond, spread: [], direction: 0, pitch: 0 };
  const burst = placementAround(token, { ...blank, shape: "circle", size: 6 });
  const passes = (): boolean[] => [isInside(burst, token, beyond), canWalk(token, START, beyond)];
  const c: [number, number, number, number] = [START.x + 100, START.y - 100, START.x + 100, START.y + 200];
  const [created] = await scene.createEmbeddedDocuments("Wall", [{ c, door: CONST.WALL_DOOR_TYPES.DOOR }]);
  const door = present("A new door", created);
  same("An area and a walk through a closed door", passes(), [false, false]);
  await door.update({ ds: CONST.WALL_DOOR_STATES.OPEN });
  same("An area and a walk through an open door", passes(), [true, true]);
  await door.delete();
};

export const moves: Probe = async (scratch) => {
  const token = await scratch.token(await scratch.actor("d20Npc"), START);
  const y = START.y + 300;
  let heard: unknown;
  scratch.on("moveToken", (moved: Token, movement: { passed: { waypoints: Point[] } }) => {
    if (moved === token) heard = [positionOf(moved).y, movement.passed.waypoints.at(-1)?.y];
  });
  await token.update({ y });
  same("The stored position and the last waypoint, as moveToken fires", heard, [y, y]);
};

export const sight: Probe = async (scratch) => {
  const character = await scratch.actor("ysystemCharacter");
  const { prototypeToken: token } = character.toObject();
  same(
    "A new character's sight, link and second bar",
    [token.sight.enabled, token.actorLink, token.bar2.attribute],
    [true, true, "power"],
  );
};
