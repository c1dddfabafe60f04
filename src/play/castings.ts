import type { Being } from "../data/actor.ts";
import type { Card } from "../data/card.ts";
import type { Check } from "../data/state.ts";
import { iconPath } from "../foundry/effects.ts";
import { selectedMode } from "../foundry/modes.ts";
import { type Casting, isRitual, stepBy } from "../rules/casting.ts";
import { LIMITS } from "../rules/limits.ts";
import { nameOf, requireAwake, requireOwned } from "./actors.ts";
import { CheckAttempt } from "./attempts/check.ts";
import { fightOf } from "./clock/fights.ts";
import { postCard } from "./post.ts";
import { inTurn } from "./queue.ts";
import { Refusal, requireGM } from "./refusal.ts";
import { cardTarget, checkTargets, type Target } from "./targets.ts";
import { saveState } from "./writes.ts";

export function requireCasting(actor: Being): Casting {
  const casting = requireOwned(actor).system.activeCasting;
  if (!casting) throw new Refusal("MAGIA.Refusal.notCasting", { name: nameOf(actor) });
  return casting;
}

/** Outside combat the card advances a casting. In combat the caster's turns do. */
export async function advanceCasting(actor: Being): Promise<void> {
  const casting = requireCasting(actor);
  if (fightOf(actor.uuid)) throw new Refusal("MAGIA.Refusal.inCombat", { name: nameOf(actor) });
  await actor.update({ system: { ongoing: stepBy(casting, isRitual(casting) ? casting.rounds : 1) } });
}

export function endCasting(actor: Being, end: "abandoned" | "lost"): Promise<Card | null> {
  const { card, name, item, secret } = requireCasting(actor);
  const img = actor.items.get(item)?.img ?? iconPath("status-casting");
  return postCard(actor, { kind: "abandon", title: name, img, subject: end, answers: card }, { secret });
}

export function distract(actor: Being, targets: Target[]): Promise<Card | null> {
  requireAwake(requireOwned(actor));
  checkTargets(targets, actor.system.rules.id, null);
  const casters = targets.filter((target) => target.actor.system.activeCasting).map(cardTarget);
  if (casters.length === 0) throw new Refusal("MAGIA.Refusal.nobodyToDistract");
  return postCard(actor, {
    kind: "distract",
    img: iconPath("deed-distract"),
    targets: casters,
    mode: selectedMode(),
  });
}

function checkDifficulty(difficulty: number): void {
  if (!Number.isInteger(difficulty) || Math.abs(difficulty) > LIMITS.modifier)
    throw new Refusal("MAGIA.Refusal.number", LIMITS);
}

/** Has a caster roll for concentration at once. One who cannot resist loses the spell with no roll. */
export function interrupt(actor: Being, difficulty: number): Promise<Card | null> {
  requireCasting(actor);
  checkDifficulty(difficulty);
  const { system } = actor;
  const after = system.interrupted(system.state, "narrator", difficulty, {
    id: "",
    card: null,
    secret: false,
  });
  const check = after.checks.at(-1);
  return after.ongoing?.end || !check
    ? endCasting(actor, "lost")
    : new CheckAttempt(actor, { ...check, id: "" }).perform();
}

function changeChecks(actor: Being, change: (checks: Check[]) => Check[]): Promise<void> {
  requireGM();
  return inTurn(actor.uuid, () =>
    saveState(actor, { ...actor.system.state, checks: change(actor.system.checks) }),
  );
}

/** D8: the Narrator settles the difficulty. */
export function confirmCheck(actor: Being, id: string, difficulty: number): Promise<void> {
  checkDifficulty(difficulty);
  return changeChecks(actor, (checks) =>
    checks.map((each) => (each.id === id ? { ...each, difficulty, confirmed: true } : each)),
  );
}

export function waiveCheck(actor: Being, id: string): Promise<void> {
  return changeChecks(actor, (checks) => checks.filter((each) => each.id !== id));
}

/** D6: the GM gives an actor its spell for this round back. */
export function freeRound(actor: Being, mark: string): Promise<void> {
  requireGM();
  return inTurn(actor.uuid, () =>
    saveState(actor, { ...actor.system.state, marks: actor.system.marks.filter((each) => each !== mark) }),
  );
}
