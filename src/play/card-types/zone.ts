import type { MagiaActor } from "../../data/actor.ts";
import type { Card } from "../../data/card.ts";
import { hasCanvas, pickPoint } from "../../foundry/canvas.ts";
import { notify, t } from "../../foundry/i18n.ts";
import type { Point } from "../../rules/areas.ts";
import type { CardAction } from "../cards/card-action.ts";
import type { CardType } from "../cards/card-type.ts";
import { postCard } from "../cards/post.ts";
import { judge } from "../cards/verdicts.ts";
import { meetZone } from "../effects/landing.ts";
import { type CastZone, lastMove, movedMark, roundOf, zonesOf } from "../lasting/zones.ts";
import { actorAt, requireAwake, sceneInView } from "../world/actors.ts";
import { turnNow } from "../world/fights.ts";
import { Refusal } from "../world/refusal.ts";

/** A zone meets someone. `subject` is the card that cast it, and `details.isInside` says that they did not just pass through. */
export const zoneCard: CardType = {
  id: "zone",
  isByTargets: true,
  applyToTarget(card, draft, target) {
    const verdict = judge(card, draft.actor, target);
    meetZone(card, draft, verdict, {
      card: card.facts.subject,
      isInside: card.facts.details.isInside === true,
    });
    return verdict;
  },
};

function movableZone(caster: MagiaActor | null, card: string, round: string): CastZone | undefined {
  const cast = caster ? zonesOf(caster).find(({ lasting }) => lasting.card === card) : undefined;
  return cast && !cast.zone.follows && lastMove(cast)?.round !== round ? cast : undefined;
}

/** Its caster moves the zone of the card `subject` to `destination`, once a round. */
export const moveZoneCard: CardType = {
  id: "moveZone",
  pay({ facts }, draft) {
    const round = roundOf(facts);
    if (!facts.destination || !movableZone(draft.actor, facts.subject, round))
      throw new Refusal("MAGIA.Void.zone");
    const others = zonesOf(draft.actor)
      .map(({ lasting }) => lasting.card)
      .filter((card) => card !== facts.subject);
    draft.unmark((mark) => mark.startsWith("zoneMoved:") && !others.some((card) => mark.includes(card)));
    draft.mark(movedMark(facts.subject, round, facts.destination));
  },
};

function roundNow({ uuid, system }: MagiaActor): string {
  return roundOf({ turn: turnNow(uuid), time: game.time.worldTime, ruleSet: system.rules.id });
}

export async function moveZone(caster: MagiaActor, card: string, destination: Point): Promise<Card | null> {
  const cast = movableZone(caster, card, roundNow(caster));
  if (!cast) throw new Refusal("MAGIA.Void.zone");
  requireAwake(caster);
  const { effect, lasting } = cast;
  const about = { title: effect.name, img: effect.img ?? "", subject: card, needs: [card] };
  return postCard(caster, { kind: "moveZone", ...about, destination }, { secret: lasting.secret });
}

export const moveZoneAction: CardAction = {
  id: "moveZone",
  onCard(card) {
    const caster = card.system.placement && actorAt(card.system.actor);
    const cast = caster?.isOwner && movableZone(caster, card.id, roundNow(caster));
    return cast && hasCanvas() ? [{ label: t("MAGIA.Card.moveZone"), live: true }] : [];
  },
  async run({ card, actor }) {
    const scene = card.system.placement?.scene;
    if (sceneInView()?.id !== scene) throw new Refusal("MAGIA.Refusal.otherScene");
    notify("info", t("MAGIA.Roll.clickMap"));
    const point = await pickPoint(new AbortController().signal);
    return point && moveZone(actor(), card.id, point);
  },
};
