import type { Being } from "../../data/actor.ts";
import type { Lasting } from "../../data/lasting.ts";
import { changeForm } from "../../rules/changes.ts";
import { derivedId } from "../../rules/text.ts";
import { rollAmounts } from "../dice.ts";
import type { Running } from "../effects.ts";
import { postCard } from "../post.ts";
import { orRefuse } from "../refusal.ts";
import { asTarget, cardTarget } from "../targets.ts";
import { ownWrite } from "../writes.ts";
import { actsAfter, fightOf, lastTurn } from "./fights.ts";

/** One move of the clock deals this many turns of damage or healing at most. */
const MAX_TICKS = 100;

/** How many of the bearer's turns are owed, and where the count then stands. */
function owed({ dealt, timer, caster }: Lasting, bearer: Being): { turns: number; dealt: Lasting["dealt"] } {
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
export async function tick(bearer: Being, { effect, lasting }: Running): Promise<void> {
  const changes = lasting.changes.filter(({ kind }) => changeForm(kind) === "turn");
  if (changes.length === 0 || !effect.active) return;
  const { turns, dealt } = owed(lasting, bearer);
  if (turns <= 0 && dealt.combat === lasting.dealt.combat) return;

  const id = derivedId(effect.uuid, dealt.combat ?? dealt.time, dealt.round);
  if (turns > 0 && bearer.system.canBeHealed(bearer.system.state) && !game.messages.has(id)) {
    const once = changes.map(({ kind, value }) => ({ kind: kind.replace("PerTurn", ""), formula: value }));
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
