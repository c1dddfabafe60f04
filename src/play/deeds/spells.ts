import { isDose } from "../../data/dose.ts";
import { lastingOf } from "../../data/lasting.ts";
import { isRecord } from "../../data/record.ts";
import type { SpellData } from "../../data/spell.ts";
import { isReady } from "../../rules/casting.ts";
import { derivedId } from "../../rules/text.ts";
import { effectAt } from "../actors.ts";
import { fightOf, hasUsedRound, roundMark } from "../clock/fights.ts";
import type { Draft } from "../keeper/draft.ts";
import { Refusal } from "../refusal.ts";
import { isOn } from "../settings.ts";
import { type Deed, type Play, UNOPPOSED } from "./deed.ts";
import { keepCreatures, landSpell } from "./landing.ts";
import { payForDice, settleFeats, succeeds } from "./rolls.ts";

function spellOf({ spell }: Play): SpellData {
  if (!spell) throw new Refusal("MAGIA.Void.invalid");
  return spell;
}

/** Y6 and D6, checked again now that the card's turn has come. Returns the cost in Power. */
function startSpell(play: Play, draft: Draft, finishing: boolean): number {
  const spell = spellOf(play);
  const cost = spell.cost + play.facts.extraCost;
  if (draft.actor.system.obstacleToCasting(cost, isOn("fullCost"))) throw new Refusal("MAGIA.Void.power");
  const mark = spell.traits.takesRound ? roundMark(draft.actor.uuid) : null;
  if (mark) {
    if (hasUsedRound(draft.actor) && !finishing && !(play.facts.overruled && play.byGM))
      throw new Refusal("MAGIA.Void.round");
    const thisFight = mark.replace(/\d+$/, "");
    draft.unmark((other) => other.startsWith("round:") && !other.startsWith(thisFight));
    draft.mark(mark);
  }
  draft.endCasting(finishing ? "finished" : "abandoned");
  return cost;
}

function createDose({ id, facts }: Play, draft: Draft, system: object): void {
  draft.create("Item", {
    _id: derivedId(id, "dose"),
    name: facts.title,
    img: facts.img,
    type: "ysystemDose",
    system,
  });
}

function brew(play: Play, draft: Draft): void {
  const { facts } = play;
  const expiry = spellOf(play).traits.expiry ?? null;
  const system = {
    spell: facts.spell,
    identity: facts.identity,
    total: facts.grade?.total ?? 0,
    critical: facts.grade?.critical ?? false,
    values: facts.values,
    expiresAt: expiry === null ? null : game.time.worldTime + expiry,
  };
  createDose(play, draft, system);
}

/** A card that finishes a long casting `answers` the card that began it. */
export const cast: Deed = {
  pay(play, draft) {
    const { activeCasting: casting, checks } = draft.actor.system;
    const finishing = spellOf(play).castingRounds > 1;
    const undisturbed = checks.every(({ kind }) => kind !== "concentration");
    if (finishing && !(casting?.card === play.facts.answers && isReady(casting) && undisturbed)) {
      throw new Refusal("MAGIA.Void.casting");
    }
    draft.shift("power", -startSpell(play, draft, finishing));
    payForDice(play, draft);
  },
  own(play, draft) {
    settleFeats(play, draft);
    if (!succeeds(play.facts)) return;
    if (spellOf(play).traits.brews) brew(play, draft);
    else keepCreatures(play, draft);
  },
  land: landSpell,
};

export const begin: Deed = {
  pay(play, draft) {
    startSpell(play, draft, false);
    const fight = fightOf(draft.actor.uuid);
    const ongoing = {
      card: play.id,
      item: play.facts.item,
      name: play.facts.title,
      round: 1,
      rounds: spellOf(play).castingRounds,
      combat: fight?.combat ?? null,
      combatRound: fight?.round ?? 0,
      time: game.time.worldTime,
      secret: play.secret,
      end: null,
    };
    draft.state = { ...draft.state, ongoing };
  },
};

export const abandon: Deed = {
  pay({ facts }, draft) {
    if (draft.actor.system.activeCasting?.card !== facts.answers) throw new Refusal("MAGIA.Void.casting");
    draft.endCasting(facts.subject === "lost" ? "lost" : "abandoned");
  },
};

/** A caster ends their own spell on someone else. */
export const dismiss: Deed = {
  land({ facts }, draft) {
    const effect = effectAt(facts.subject);
    if (effect?.parent === draft.actor && lastingOf(effect)?.caster === facts.actor) draft.remove(effect);
    return UNOPPOSED;
  },
};

function takeDose({ facts }: Play, draft: Draft): void {
  const item: unknown = draft.actor.items.get(facts.item);
  if (!isDose(item) || (facts.kind === "dose" && item.system.isSpoiled)) throw new Refusal("MAGIA.Void.dose");
  draft.remove(item);
}

export const dose: Deed = { pay: takeDose, own: keepCreatures, land: landSpell };

export const give: Deed = {
  pay: takeDose,
  land(play, draft) {
    const { facts, paid } = play;
    const system = paid?.removed?.[0]?.data.system;
    if (isRecord(system) && facts.targets[0]?.actor === draft.actor.uuid) {
      createDose(play, draft, system);
    }
    return UNOPPOSED;
  },
};
