import type { MagiaActor } from "../../data/actor.ts";
import { type Lasting, lastingOf } from "../../data/lasting.ts";
import type { Carried } from "../../data/receipt.ts";
import { effectFields, type EffectParts, iconPath } from "../../foundry/effects.ts";
import { derivedId } from "../../rules/text.ts";
import { startTimer } from "../../rules/timer.ts";
import { dismissSummons } from "../summons/summons.ts";
import { fightOf, lastTurn, momentOf } from "../world/fights.ts";
import { ownWrite } from "../world/writes.ts";

export interface LastingEffect {
  effect: ActiveEffect.Implementation;
  lasting: Lasting;
}

export function lastingEffects(actor: MagiaActor): LastingEffect[] {
  return actor.effects.contents.flatMap((effect) => {
    const lasting = lastingOf(effect);
    return lasting ? [{ effect, lasting }] : [];
  });
}

/** What one spell, known by its identity, has running on an actor. */
export function effectsOf(actor: MagiaActor, spell: string): ActiveEffect.Implementation[] {
  return actor.effects.filter((effect) => lastingOf(effect)?.spell === spell);
}

/** The count of an effect that owes its bearer no turns yet. */
export function dealtNow(bearer: MagiaActor): Lasting["dealt"] {
  const fight = fightOf(bearer.uuid);
  return { combat: fight?.combat ?? null, round: fight ? lastTurn(fight) : 0, time: game.time.worldTime };
}

/** The Active Effect that a card leaves on an actor. `gives` is what its changes do to the bearer. */
export function effectData(
  bearer: MagiaActor,
  { name, img, ...parts }: Omit<Lasting, "timer" | "dealt"> & { name: string; img: string },
  gives: Pick<EffectParts, "additions" | "statuses">,
): Carried["data"] {
  const { caster, card, secret, seconds } = parts;
  const { roundSeconds } = bearer.system.rules;
  const lasting: Lasting = {
    ...parts,
    timer: seconds === null ? null : startTimer(seconds, roundSeconds, momentOf(caster, bearer.uuid)),
    dealt: dealtNow(bearer),
  };
  const [status] = gives.statuses;
  return {
    _id: derivedId(card, bearer.uuid),
    name,
    // A token shows the icon of any effect with a status, and a private spell's own icon would give it away.
    img: secret && status ? iconPath(`status-${status}`) : img,
    origin: caster,
    transfer: false,
    ...effectFields({ ...gives, shown: !secret }),
    flags: { magia: { lasting } },
  };
}

/** Foundry floats an effect's name over the token as it comes and goes, unless it is told not to. */
export function effectWrite(...effects: object[]): object {
  return { ...ownWrite(), animate: !effects.some((effect) => lastingOf(effect)?.secret) };
}

/** Ends some effects of one actor, and first whatever they summoned. */
export async function removeEffects(effects: ActiveEffect.Implementation[]): Promise<void> {
  const bearer = effects[0]?.parent;
  if (!(bearer instanceof Actor)) return;
  for (const effect of effects) await dismissSummons(effect);
  const ids = effects.flatMap(({ id }) => (id && bearer.effects.has(id) ? [id] : []));
  if (ids.length > 0) await bearer.deleteEmbeddedDocuments("ActiveEffect", ids, effectWrite(...effects));
}
