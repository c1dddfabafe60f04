import { ActorData, isActor } from "../data/actor.ts";
import { MODELS } from "../data/models.ts";
import { tokenDefaults } from "../data/token-defaults.ts";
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
  const defaults = tokenDefaults({
    isCharacter: actor.type.endsWith("Character"),
    hasPower: "power" in actor.system,
  });
  // A copy or an import keeps the token that it came with.
  const missing = Object.entries(foundry.utils.flattenObject({ prototypeToken: defaults })).filter(
    ([path]) => !foundry.utils.hasProperty(data, path),
  );
  actor.updateSource(Object.fromEntries(missing));
}
