import { type Being, isBeing } from "../../data/actor.ts";
import { stepByClock, stepInCombat } from "../../rules/casting.ts";
import { carryTimer, secondsLeft } from "../../rules/timer.ts";
import { allBeings, beingAt, playersOf } from "../actors.ts";
import { followUp } from "../conditions.ts";
import { removeEffects, type Running, runningSpells } from "../effects.ts";
import { isOnDuty } from "../keeper/duty.ts";
import { inTurn } from "../queue.ts";
import { ownWrite, saveState } from "../writes.ts";
import { fightOf, lastTurn, momentIn, momentOf, rememberEnded } from "./fights.ts";
import { tick } from "./ticks.ts";

/** The actors with a running spell or a long casting, so that a turn never has to look through the world. */
let timed: Set<string> | null = null;

function isTimed(actor: Being): boolean {
  return actor.system.activeCasting !== null || runningSpells(actor).length > 0;
}

function notice(actor: unknown): void {
  if (isBeing(actor) && isTimed(actor)) timed?.add(actor.uuid);
}

function timedBeings(): Being[] {
  timed ??= new Set(
    allBeings()
      .filter(isTimed)
      .map(({ uuid }) => uuid),
  );
  const actors = [...timed].flatMap((uuid) => beingAt(uuid) ?? []).filter(isTimed);
  timed = new Set(actors.map(({ uuid }) => uuid));
  return actors;
}

/** An unlinked token also shows its base actor's effects, which are timed there. */
function ownSpells(actor: Being): Running[] {
  return runningSpells(actor).filter(({ effect }) => !actor.token?.baseActor?.effects.has(effect.id ?? ""));
}

async function endOrCarry(actor: Being): Promise<void> {
  const over: ActiveEffect.Implementation[] = [];
  for (const { effect, lasting } of ownSpells(actor)) {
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
async function stepCasting(actor: Being, from: number, to: number): Promise<boolean> {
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
export function catchUp(actor: Being, from: number = game.time.worldTime, to: number = from): Promise<void> {
  return inTurn(`${actor.uuid}#clock`, async () => {
    for (const running of ownSpells(actor)) await tick(actor, running);
    await inTurn(actor.uuid, () => endOrCarry(actor));
    if (await inTurn(actor.uuid, () => stepCasting(actor, from, to))) await followUp(actor);
  });
}

/** With no GM online, each actor's time is kept by the first of its players who is. */
export async function runClock(delta = 0): Promise<void> {
  const to = game.time.worldTime;
  if (!(await isOnDuty(game.user.id))) return;
  const isKept = (actor: Being): boolean =>
    game.user.isGM || Boolean(playersOf(actor).find(({ active }) => active)?.isSelf);
  await Promise.all(
    timedBeings()
      .filter(isKept)
      .map((actor) => catchUp(actor, to - delta, to)),
  );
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
