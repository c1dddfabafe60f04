import { isBeing } from "../data/actor.ts";
import { MODELS, ruleSetOfType } from "../data/models.ts";
import { iconPath } from "../foundry/effects.ts";
import { enabledRuleSets } from "./settings.ts";

/** The subtypes that a create dialog offers. A dose is only ever brewed. */
function offered(models: object): object {
  const enabled = enabledRuleSets();
  const types = Object.keys(models).filter((type) => {
    const ruleSet = ruleSetOfType(type);
    return type !== "ysystemDose" && (ruleSet === null || enabled.includes(ruleSet));
  });
  return { types };
}

function artwork(models: object, type: unknown): string | null {
  return typeof type === "string" && type in models ? iconPath(`type-${type}`) : null;
}

export class MagiaActor<SubType extends Actor.SubType> extends Actor<SubType> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, { ...offered(MODELS.Actor), ...options });
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artwork(MODELS.Actor, data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }
}

export class MagiaItem<SubType extends Item.SubType> extends Item<SubType> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, { ...offered(MODELS.Item), ...options });
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = artwork(MODELS.Item, data?.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }
}

/** Health that a new actor is given above its usual maximum raises that maximum, rather than being cut down. */
function keepHealth(actor: Actor.Implementation): void {
  const being: unknown = actor;
  const [value, max] = ["value", "max"].map((key) =>
    foundry.utils.getProperty(actor._source, `system.health.${key}`),
  );
  if (!isBeing(being) || max !== null || typeof value !== "number" || value <= being.system.health.max)
    return;
  actor.updateSource({ system: { health: { max: value } } });
}

export function registerCreation(): void {
  Hooks.on("preCreateActor", keepHealth);
  // A new character is one person wherever its tokens stand.
  Hooks.on("preCreateActor", (actor, data) => {
    if (!actor.type.endsWith("Character") || foundry.utils.hasProperty(data, "prototypeToken.actorLink"))
      return;
    actor.updateSource({
      prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY },
    });
  });
  // A duplicate is the start of another spell, which must not refresh or replace the first.
  Hooks.on("preCreateItem", (item) => {
    const isDuplicate =
      !item.parent && item._stats.duplicateSource && "key" in item.system && item.system.key;
    if (isDuplicate) item.updateSource({ system: { key: foundry.utils.randomID() } });
  });
}
