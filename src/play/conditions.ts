import { type Being, isBeing } from "../data/actor.ts";
import type { Check } from "../data/state.ts";
import { effectFields, iconPath } from "../foundry/effects.ts";
import { t } from "../foundry/i18n.ts";
import { derivedId } from "../rules/text.ts";
import { beingAt } from "./actors.ts";
import { CheckAttempt } from "./attempts/check.ts";
import { isOnDuty } from "./keeper/duty.ts";
import { postCard } from "./post.ts";
import { inTurn } from "./queue.ts";
import { orRefuse } from "./refusal.ts";
import { isOn } from "./settings.ts";
import { ownReason, ownWrite } from "./writes.ts";

/** The build draws an icon for each step of a casting up to this length. */
const MAX_DRAWN_ROUNDS = 10;

export function statusData(status: string, _id: string): { _id: string; name: string; img: string } {
  const fields = effectFields({ additions: [], statuses: [status], shown: true });
  return { _id, name: t(`MAGIA.Status.${status}`), img: iconPath(`status-${status}`), ...fields };
}

function wantedStatuses({ system, uuid }: Being): Map<string, ReturnType<typeof statusData>> {
  const data = (status: string): ReturnType<typeof statusData> => statusData(status, derivedId(uuid, status));
  const wanted = new Map(system.conditions.map((status) => [status, data(status)]));
  const casting = system.activeCasting;
  if (!casting || casting.secret) return wanted;
  const { round, rounds } = casting;
  const name = `${casting.name}: ${t(`MAGIA.Time.Progress.${system.rules.id}`, { round, rounds })}`;
  const img = iconPath(rounds <= MAX_DRAWN_ROUNDS ? `casting-${round}-${rounds}` : "status-casting");
  return wanted.set("casting", { ...data("casting"), name, img });
}

/** Makes the token show what follows from the numbers: dizzy, dead, unconscious, casting. */
async function showConditions(actor: Being): Promise<void> {
  const wanted = wantedStatuses(actor);
  for (const effect of actor.effects.filter(({ flags }) => Boolean(flags.magia?.condition))) {
    const status = effect.flags.magia?.condition ?? "";
    const data = wanted.get(status);
    wanted.delete(status);
    if (!data) await effect.delete(ownWrite());
    else if (status === "casting" && data.name !== effect.name)
      await effect.update({ name: data.name, img: data.img });
  }
  const missing = [...wanted].map(([condition, data]) => ({ ...data, flags: { magia: { condition } } }));
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
}

/** The checks that this client has asked for, so that deleting a prompt does not bring it back. */
const asked = new Set<string>();

async function ask(actor: Being, check: Check): Promise<void> {
  if (check.card !== check.id || asked.has(check.id) || game.messages.has(check.id)) return;
  asked.add(check.id);
  if (check.kind === "concentration" && isOn("autoConcentration")) {
    await orRefuse(() => new CheckAttempt(actor, { ...check, confirmed: true }).performUnasked());
    return;
  }
  const title = check.kind === "concentration" ? (actor.system.activeCasting?.name ?? "") : "";
  const facts = {
    kind: "prompt",
    title,
    label: `MAGIA.Check.${check.kind}`,
    img: iconPath("deed-check"),
  } as const;
  await postCard(actor, facts, { id: check.id, secret: check.secret });
}

/** What has to follow any change of an actor's state: its statuses, and a card for each check that it owes. */
export async function followUp(actor: Being): Promise<void> {
  if (!beingAt(actor.uuid)) return;
  await inTurn(`${actor.uuid}#conditions`, () => showConditions(actor));
  for (const check of actor.system.checks) await ask(actor, check);
}

async function afterChange(actor: unknown, options: object, user: string): Promise<void> {
  if (isBeing(actor) && !ownReason(options) && (await isOnDuty(user))) await followUp(actor);
}

export function registerConditions(): void {
  Hooks.on("updateActor", (actor, _changes, options, user) => void afterChange(actor, options, user));
  Hooks.on("createActor", (actor, options, user) => void afterChange(actor, options, user));
}
