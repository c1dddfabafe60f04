import type { MagiaActor } from "../../data/actor.ts";
import type { Lasting } from "../../data/lasting.ts";
import { derivedId } from "../../rules/text.ts";
import { postCard } from "../cards/post.ts";
import { turnFormulas } from "../effects/effect-kind.ts";
import type { LastingEffect } from "../lasting/lasting.ts";
import { asTarget, cardTarget } from "../targeting/targets.ts";
import { rollAmounts } from "../world/dice.ts";
import { actsAfter, fightOf, lastTurn } from "../world/fights.ts";
import { orRefuse } from "../world/refusal.ts";
import { ownWrite } from "../world/writes.ts";

/** One move of the clock deals this many turns of damage or healing at most. */
const MAX_TICKS = 100;

/** How many of the bearer's turns are owed, and where the count then stands. */
function owed(
  { dealt, timer, caster }: Lasting,
  bearer: MagiaActor,
): { turns: number; dealt: Lasting["dealt"] } {
  const time = game.time.worldTime;
  const fight = fightOf(bearer.uuid);
  if (fight) {
    // The tracker may have skipped past the caster's turn, at which the effect ended.
    const last =
      timer?.combat === fight.combat
        ? timer.endRound - Number(actsAfter(fight.combat, bearer.uuid, caster))
        : Infinity;
    const round = Math.min(lastTurn(fight), last);
    const since = dealt.combat === fight.combat ? dealt.round : fight.round - 1;
    return { turns: round - since, dealt: { combat: fight.combat, round: Math.max(round, since), time } };
  }
  // Outside combat, only an effect of fixed length counts the rounds that pass.
  if (dealt.combat || !timer) return { turns: 0, dealt: { combat: null, round: 0, time } };
  const until = timer.combat ? time : Math.min(time, timer.endsAt);
  const turns = Math.floor((until - dealt.time) / timer.roundSeconds);
  return { turns, dealt: { ...dealt, time: dealt.time + turns * timer.roundSeconds } };
}

/** Deals an effect's damage and healing for the turns that have started, on a card whose id derives from them. */
export async function tick(bearer: MagiaActor, { effect, lasting }: LastingEffect): Promise<void> {
  const once = turnFormulas(bearer.system.rules.id, lasting.changes);
  if (once.length === 0 || !effect.active) return;
  const { turns, dealt } = owed(lasting, bearer);
  if (turns <= 0 && dealt.combat === lasting.dealt.combat) return;

  const id = derivedId(effect.uuid, dealt.combat ?? dealt.time, dealt.round);
  if (turns > 0 && bearer.system.canBeHealed(bearer.system.state) && !game.messages.has(id)) {
    await orRefuse(async () => {
      const { amounts, rolls } = await rollAmounts(
        Array.from({ length: Math.min(turns, MAX_TICKS) }, () => once).flat(),
      );
      const facts = { title: effect.name, img: effect.img ?? "", pierces: lasting.pierces, amounts };
      const targets = [cardTarget(asTarget(bearer))];
      await postCard(
        bearer,
        { ...facts, kind: "tick", targets },
        { id, rolls, secret: lasting.secret || Boolean(bearer.token?.hidden) },
      );
    });
  }
  if (bearer.effects.has(effect.id ?? ""))
    await effect.update({ flags: { magia: { lasting: { ...lasting, dealt } } } }, ownWrite());
}
