import { isActor, type MagiaActor } from "../../data/actor.ts";
import { stepByClock, stepInCombat } from "../../rules/casting.ts";
import { LIMITS } from "../../rules/limits.ts";
import { carryTimer, secondsLeft } from "../../rules/timer.ts";
import { followUp } from "../checks/follow-up.ts";
import { type LastingEffect, lastingEffects, removeEffects } from "../lasting/lasting.ts";
import { actorAt, allActors, playersOf } from "../world/actors.ts";
import { fightOf, lastTurn, momentIn, momentOf, rememberEnded } from "../world/fights.ts";
import { isKeeper } from "../world/leader.ts";
import { withLock } from "../world/locks.ts";
import { Refusal, requireGM } from "../world/refusal.ts";
import { ownWrite, saveState } from "../world/writes.ts";
import { tick } from "./ticks.ts";

/** The actors with a lasting effect or a long casting, so that a turn never has to look through the world. */
let timed: Set<string> | null = null;

function isTimed(actor: MagiaActor): boolean {
  return actor.system.activeCasting !== null || lastingEffects(actor).length > 0;
}

function notice(actor: unknown): void {
  if (isActor(actor) && isTimed(actor)) timed?.add(actor.uuid);
}

function timedActors(): MagiaActor[] {
  timed ??= new Set(
    allActors()
      .filter(isTimed)
      .map(({ uuid }) => uuid),
  );
  const actors = [...timed].flatMap((uuid) => actorAt(uuid) ?? []).filter(isTimed);
  timed = new Set(actors.map(({ uuid }) => uuid));
  return actors;
}

/** An unlinked token also shows its base actor's effects, which are timed there. */
function ownEffects(actor: MagiaActor): LastingEffect[] {
  return lastingEffects(actor).filter(({ effect }) => !actor.token?.baseActor?.effects.has(effect.id ?? ""));
}

async function endOrCarry(actor: MagiaActor): Promise<void> {
  const over: ActiveEffect.Implementation[] = [];
  for (const { effect, lasting } of ownEffects(actor)) {
    if (!lasting.timer) continue;
    const counted = momentIn(lasting.timer.combat, lasting.caster, actor.uuid);
    const now = momentOf(lasting.caster, actor.uuid);
    if (secondsLeft(lasting.timer, counted) === 0) over.push(effect);
    else if (lasting.timer.combat !== (now.fight?.combat ?? null)) {
      const timer = carryTimer(lasting.timer, counted, now);
      await effect.update({ flags: { magia: { lasting: { ...lasting, timer } } } }, ownWrite());
    }
  }
  await removeEffects(over);
}

/** `from` and `to` are the world times that the clock moved between. */
async function stepCasting(actor: MagiaActor, from: number, to: number): Promise<boolean> {
  const casting = actor.system.activeCasting;
  if (!casting) return false;
  const fight = fightOf(actor.uuid);
  let ongoing = casting;
  if (!fight) ongoing = stepByClock(casting, from, to, actor.system.rules.roundSeconds);
  else if (!fight.waiting || casting.combat === fight.combat) {
    ongoing = stepInCombat(casting, fight.combat, lastTurn(fight));
  }
  await saveState(actor, { ...actor.system.state, ongoing });
  return ongoing !== casting;
}

/** Brings one actor up to the present. It reads where things stand, so running it twice does no harm. */
export function catchUp(
  actor: MagiaActor,
  from: number = game.time.worldTime,
  to: number = from,
): Promise<void> {
  return withLock(`${actor.uuid}#clock`, async () => {
    for (const each of ownEffects(actor)) await tick(actor, each);
    await withLock(actor.uuid, () => endOrCarry(actor));
    if (await withLock(actor.uuid, () => stepCasting(actor, from, to))) await followUp(actor);
  });
}

/** With no GM online, each actor's time is kept by the first of its players who is. */
export async function runClock(delta = 0): Promise<void> {
  const to = game.time.worldTime;
  if (!(await isKeeper(game.user.id))) return;
  const isKept = (actor: MagiaActor): boolean =>
    game.user.isGM || Boolean(playersOf(actor).find(({ active }) => active)?.isSelf);
  await Promise.all(
    timedActors()
      .filter(isKept)
      .map((actor) => catchUp(actor, to - delta, to)),
  );
}

export async function passTime(seconds: number): Promise<void> {
  requireGM();
  if (!(seconds > 0 && seconds <= LIMITS.seconds)) throw new Refusal("MAGIA.Problem.time");
  await game.time.advance(Math.round(seconds));
  await runClock();
}

/** These hooks reach every client after the change is saved, with or without a GM online. */
export function registerClock(): void {
  Hooks.on("createActiveEffect", (effect) => notice(effect.parent));
  Hooks.on("createActor", notice);
  Hooks.on("updateActor", notice);
  Hooks.on("createToken", (token) => notice(token.actor));
  Hooks.on("updateWorldTime", (_time, delta) => void runClock(delta));
  for (const hook of ["updateCombat", "createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, () => void runClock());
  Hooks.on("deleteCombat", (combat) => {
    rememberEnded(combat);
    void runClock();
  });
}
