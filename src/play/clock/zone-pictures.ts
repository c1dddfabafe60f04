import { deleteDrawings, drawingsOn } from "../../foundry/drawings.ts";
import { derivedId } from "../../rules/text.ts";
import { type CastZone, placementOf } from "../lasting/zones.ts";
import { drawArea } from "../targeting/drawings.ts";

/** Draws every public zone where it lies, and removes the pictures of those that have moved or ended. */
export async function redrawZones(zones: CastZone[]): Promise<void> {
  const wanted = new Map(
    zones.flatMap((cast) => {
      const placement = !cast.lasting.secret && placementOf(cast);
      return placement
        ? [[derivedId(cast.lasting.card, JSON.stringify(placement)), { cast, placement }] as const]
        : [];
    }),
  );
  for (const scene of game.scenes) {
    await deleteDrawings(
      scene,
      ({ flags, isOwner }) => isOwner && Boolean(flags.magia?.zone) && !wanted.has(flags.magia?.zone ?? ""),
    );
    for (const { flags } of drawingsOn(scene)) wanted.delete(flags.magia?.zone ?? "");
  }
  for (const [zone, { cast, placement }] of wanted)
    if (cast.caster.isOwner) await drawArea(placement, { magia: { zone } }, cast.effect.name);
}
