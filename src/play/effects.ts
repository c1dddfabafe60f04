import type { Being } from "../data/actor.ts";
import { type Lasting, lastingOf } from "../data/lasting.ts";
import type { Carried } from "../data/state.ts";
import { effectFields, iconPath } from "../foundry/effects.ts";
import { changeForm, parseModifier } from "../rules/changes.ts";
import { derivedId } from "../rules/text.ts";
import { startTimer } from "../rules/timer.ts";
import { fightOf, lastTurn, momentOf } from "./clock/fights.ts";
import { dismissSummons } from "./summons.ts";
import { ownWrite } from "./writes.ts";

export interface Running {
  effect: ActiveEffect.Implementation;
  lasting: Lasting;
}

export function runningSpells(actor: Being): Running[] {
  return actor.effects.contents.flatMap((effect) => {
    const lasting = lastingOf(effect);
    return lasting ? [{ effect, lasting }] : [];
  });
}

/** What one spell, known by its identity, has running on an actor. */
export function effectsOf(actor: Being, spell: string): ActiveEffect.Implementation[] {
  return actor.effects.filter((effect) => lastingOf(effect)?.spell === spell);
}

/** The count of an effect that owes its bearer no turns yet. */
export function dealtNow(bearer: Being): Lasting["dealt"] {
  const fight = fightOf(bearer.uuid);
  return { combat: fight?.combat ?? null, round: fight ? lastTurn(fight) : 0, time: game.time.worldTime };
}

interface Enchantment extends Omit<Lasting, "timer" | "dealt"> {
  name: string;
  img: string;
}

/** The Active Effect that a card leaves on an actor. */
export function effectData(bearer: Being, { name, img, ...parts }: Enchantment): Carried["data"] {
  const { rules } = bearer.system;
  const { changes, caster, card, secret, seconds } = parts;
  const lasting: Lasting = {
    ...parts,
    timer: seconds === null ? null : startTimer(seconds, rules.roundSeconds, momentOf(caster, bearer.uuid)),
    dealt: dealtNow(bearer),
  };
  const additions = changes
    .filter(({ kind }) => changeForm(kind) === "modifier")
    .map(({ kind, value }) => ({
      key: `system.${rules.attributes.includes(kind) ? "attributes" : "bonuses"}.${kind}`,
      value: parseModifier(value) ?? 0,
    }));
  const statuses = [...new Set(changes.filter(({ kind }) => kind === "status").map(({ value }) => value))];
  return {
    _id: derivedId(card, bearer.uuid),
    name,
    // A token shows the icon of any effect with a status, and a private spell's own icon would give it away.
    img: secret && statuses[0] ? iconPath(`status-${statuses[0]}`) : img,
    origin: caster,
    transfer: false,
    ...effectFields({ additions, statuses, shown: !secret }),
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
