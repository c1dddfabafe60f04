import { ActorData, isActor } from "../data/actor.ts";
import { MODELS } from "../data/models.ts";
import { artwork, offeredTypes } from "./subtypes.ts";

export class ActorDocument<SubType extends Actor.SubType> extends Actor<SubType> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, { ...offeredTypes(MODELS.Actor), ...options });
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artwork(MODELS.Actor, data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  /** In chat and in inline rolls, `@int` means what it does in a spell. */
  override getRollData(): Record<string, unknown> {
    const system: unknown = this.system;
    return { ...super.getRollData(), ...(system instanceof ActorData && system.formulaValues) };
  }
}

/** Health that a new actor is given above its usual maximum raises that maximum, rather than being cut down. */
function keepHealth(actor: Actor.Implementation): void {
  const being: unknown = actor;
  const [value, max] = ["value", "max"].map((key) =>
    foundry.utils.getProperty(actor._source, `system.health.${key}`),
  );
  if (!isActor(being) || max !== null || typeof value !== "number" || value <= being.system.health.max)
    return;
  actor.updateSource({ system: { health: { max: value } } });
}

export function prepareNewActor(actor: Actor.Implementation, data: object): void {
  keepHealth(actor);
  if (!actor.type.endsWith("Character") || foundry.utils.hasProperty(data, "prototypeToken.actorLink"))
    return;
  // A new character is one person wherever its tokens stand.
  actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
}
