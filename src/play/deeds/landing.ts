import type { CardTarget } from "../../data/card.ts";
import { isCreature, lastingOf, type Summon } from "../../data/lasting.ts";
import type { SpellData } from "../../data/spell.ts";
import type { Verdict } from "../../data/state.ts";
import { type Change, changeForm } from "../../rules/changes.ts";
import { lands } from "../../rules/test.ts";
import { halfDuration } from "../../rules/time.ts";
import { effectAt, tokenAt } from "../actors.ts";
import { dispelBar, soleDispel } from "../bars.ts";
import { readyFormula } from "../dice.ts";
import { effectData, effectsOf } from "../effects.ts";
import type { Draft } from "../keeper/draft.ts";
import { occasionOf, type Play, UNOPPOSED } from "./deed.ts";
import { hasLanded, heal, judge, lose, wound } from "./rolls.ts";

interface Lingering {
  seconds: number | null;
  changes: Change[];
  summons: Summon[];
}

/** Leaves a running effect, in the place of any that the same spell left before. */
export function leaveEffect(
  { id, facts, spell, secret }: Play,
  draft: Draft,
  parts: Lingering,
  name = facts.title,
): void {
  if (parts.seconds === 0) return;
  effectsOf(draft.actor, facts.identity).forEach((effect) => draft.remove(effect));
  const data = effectData(draft.actor, {
    ...parts,
    name,
    img: facts.img,
    card: id,
    spell: facts.identity,
    caster: facts.actor,
    near: facts.token,
    strength: facts.grade?.total ?? 0,
    until: spell?.duration.text ?? "",
    pierces: facts.pierces,
    secret,
  });
  draft.create("ActiveEffect", data);
}

function lingering({ facts }: Play, spell: SpellData, isCaster: boolean, halved: boolean): Lingering {
  const seconds = spell.lastingSeconds;
  return {
    seconds: halved && seconds ? halfDuration(seconds, spell.rules.roundSeconds) : seconds,
    changes: spell.changes
      .filter(({ kind }) => changeForm(kind) !== "pool")
      .map(({ kind, value }) => ({
        kind,
        value: changeForm(kind) === "turn" ? readyFormula(value, facts.values) : value,
      })),
    summons: spell.summons.filter((summon) => isCaster || !isCreature(summon)),
  };
}

/** What a spell, or a dose of it, does to one target. */
export function landSpell(play: Play, draft: Draft, target: CardTarget): Verdict {
  const { facts, spell } = play;
  const { actor } = draft;
  if (!spell) return UNOPPOSED;
  const dispelled = spell.traits.dispels ? effectAt(facts.subject) : null;
  const sole = soleDispel(spell, dispelled, tokenAt(target.token));
  const verdict = judge(play, actor, target, sole);
  if (!hasLanded(verdict)) return verdict;
  if (spell.noRecast && effectsOf(actor, facts.identity).length > 0) {
    return { ...verdict, result: "immune" };
  }
  if (dispelled?.parent === actor && lastingOf(dispelled) && facts.grade) {
    if (lands(facts.rules.judge(facts.grade, null, dispelBar(dispelled)))) draft.remove(dispelled);
    if (sole) return verdict;
  }

  const halved = verdict.result === "partial";
  const soaked = wound(play, draft, facts.amount("damage"), { halved, pierces: facts.pierces });
  heal(draft, facts.amount("healing"));
  for (const pool of ["power", "stability"] as const) {
    lose(play, draft, pool, facts.amount(`${pool}Loss`));
    draft.shift(pool, facts.amount(`${pool}Gain`));
  }
  if (spell.traits.disrupts) {
    draft.state = actor.system.interrupted(
      draft.state,
      "spell",
      facts.grade?.total ?? 0,
      occasionOf(play, draft),
    );
  }
  leaveEffect(play, draft, lingering(play, spell, actor.uuid === facts.actor, halved));
  return { ...verdict, soaked };
}

/** Creatures stay with their summoner, also when the rest of the spell goes to others. */
export function keepCreatures(play: Play, draft: Draft): void {
  const { facts, spell } = play;
  const summons = spell?.summons.filter(isCreature) ?? [];
  if (!spell || summons.length === 0 || facts.targets.some(({ actor }) => actor === facts.actor)) return;
  leaveEffect(play, draft, { seconds: spell.lastingSeconds, changes: [], summons });
}
