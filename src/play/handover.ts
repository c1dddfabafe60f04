import { type Being, isBeing } from "../data/actor.ts";
import type { Card } from "../data/card.ts";
import type { Dose } from "../data/dose.ts";
import { selectedMode } from "../foundry/modes.ts";
import { requireOwned, sceneInView } from "./actors.ts";
import { postCard } from "./post.ts";
import { party } from "./rest.ts";
import { asTarget, cardTarget, checkTargets, targetedTokens, visibleTokens } from "./targets.ts";

/** Who could be handed a dose: the targeted, the party, and anyone else in sight. */
export function receiversFor(giver: Being): Being[] {
  const { rules } = giver.system;
  const actorsOf = (tokens: TokenDocument.Implementation[]): unknown[] => tokens.map(({ actor }) => actor);
  const all = [
    ...actorsOf(targetedTokens()),
    ...party(),
    ...actorsOf(visibleTokens(sceneInView(), rules.id)),
  ];
  return [...new Set(all.filter(isBeing))].filter((actor) => actor !== giver && actor.system.rules === rules);
}

export function handOver(dose: Dose, receiver: Being): Promise<Card | null> {
  const giver = requireOwned(dose.parent);
  if (receiver === giver) return Promise.resolve(null);
  const target = asTarget(receiver);
  checkTargets([target], "ysystem", 1);
  const about = { title: dose.name, img: dose.img ?? "", item: dose.id ?? "" };
  return postCard(giver, { kind: "give", ...about, targets: [cardTarget(target)], mode: selectedMode() });
}
