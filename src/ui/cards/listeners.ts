import type { Being } from "../../data/actor.ts";
import type { Card } from "../../data/card.ts";
import { t } from "../../foundry/i18n.ts";
import { beingAt, effectAt } from "../../play/actors.ts";
import { guard, parry } from "../../play/answers.ts";
import { confirmCheck, freeRound, waiveCheck } from "../../play/castings.ts";
import { applyCard } from "../../play/keeper/apply.ts";
import { order } from "../../play/keeper/keeper.ts";
import { laterCards } from "../../play/keeper/undo.ts";
import { orRefuse, Refusal } from "../../play/refusal.ts";
import { invokeFlaw, reroll, rerollOdds } from "../../play/rerolls.ts";
import { cardTarget, checkTargets, targetedTokens, toTargets } from "../../play/targets.ts";
import { abandonCasting, continueCasting, endEffect, rollCheck } from "../actions.ts";
import { percent } from "../format.ts";
import { confirm } from "../window.ts";
import { checkChance } from "./checks-view.ts";

interface Press {
  card: Card;
  root: HTMLElement;
  button: HTMLElement;
  subject: string;
  actor: () => Being;
}

const MAX_LISTED = 8;

/** Before a result is taken back, the GM is told of the later cards that have touched the same actors. */
async function mayTakeBack({ card, button }: Press): Promise<boolean> {
  const later = laterCards(card).map(({ system }) => {
    const name = system.title || t(system.label || `MAGIA.Card.Kind.${system.kind}`);
    return system.actorName ? `• ${name} (${system.actorName})` : `• ${name}`;
  });
  const listed =
    later.length > MAX_LISTED ? [...later.slice(0, MAX_LISTED), `… +${later.length - MAX_LISTED}`] : later;
  const question = [t("MAGIA.Card.laterCards"), ...listed, t("MAGIA.Card.goOn")];
  return later.length === 0 || confirm(button.textContent.trim(), ...question);
}

async function undo(press: Press): Promise<void> {
  if (await mayTakeBack(press)) await order(press.card, "undo");
}

async function retarget(press: Press): Promise<void> {
  const { card } = press;
  const targets = toTargets(targetedTokens());
  if (targets.length === 0) throw new Refusal("MAGIA.Refusal.noTargets");
  checkTargets(targets, card.system.ruleSet, card.system.readSpell()?.maxTargets ?? null);
  if (await mayTakeBack(press)) await order(card, "retarget", targets.map(cardTarget));
}

async function flaw(press: Press): Promise<void> {
  if (await mayTakeBack(press)) await invokeFlaw(press.card, press.subject === "major" ? "major" : "minor");
}

function chosenDice(root: HTMLElement): number[] {
  return [...root.querySelectorAll<HTMLElement>(".magia-die[aria-pressed=true]")].map((die) =>
    Number(die.dataset.subject),
  );
}

/** Picking dice shows the odds of the reroll before any proeza is spent. */
function pickDie({ card, root, button }: Press): void {
  button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  const chosen = chosenDice(root);
  const odds = chosen.length > 0 ? rerollOdds(card, chosen) : null;
  const hasNumber = card.system.test?.difficulty !== null || card.system.targets.length > 0;
  const against = odds?.against.map(({ defence, chance }) => `${defence}: ${percent(chance)}`).join(" · ");
  const chance = hasNumber && typeof odds?.chance === "number" ? percent(odds.chance) : against;
  const output = root.querySelector("[data-reroll-odds]");
  if (output) output.textContent = chance ? t("MAGIA.Prompt.chance", { chance }) : t("MAGIA.Card.pickDice");
  root.querySelector("[data-magia=reroll]")?.toggleAttribute("hidden", !odds);
}

function difficultyBeside(element: HTMLElement): number {
  return element.closest(".magia-check")?.querySelector("input")?.valueAsNumber ?? NaN;
}

const ACTIONS: Record<string, (press: Press) => unknown> = {
  undo,
  retarget,
  die: pickDie,
  apply: ({ card }) => (game.user.isGM ? order(card, "apply") : applyCard(card)),
  reroll: ({ card, root }) => reroll(card, chosenDice(root)),
  flaw,
  guard: ({ card, actor }) => guard(actor(), card.system.test?.against ?? "", card),
  parry: ({ card, actor }) => parry(actor(), card),
  continue: ({ actor }) => continueCasting(actor()),
  abandon: ({ actor }) => abandonCasting(actor()),
  break: ({ actor }) => abandonCasting(actor(), "lost"),
  freeRound: ({ actor, subject }) => freeRound(actor(), subject),
  confirm: ({ actor, subject, button }) => confirmCheck(actor(), subject, difficultyBeside(button)),
  waive: ({ actor, subject }) => waiveCheck(actor(), subject),
  check: ({ actor, subject }) => rollCheck(actor(), subject, { dialog: false }),
  end: ({ subject }) => {
    const effect = effectAt(subject);
    return effect && endEffect(effect);
  },
};

/** A button stays disabled while it works, so a double click does it once. */
async function press(card: Card, root: HTMLElement, button: HTMLElement): Promise<void> {
  const { magia = "", subject = "", actor: uuid } = button.dataset;
  if (button.ariaBusy) return;
  const actor = (): Being => {
    const found = beingAt(uuid || card.system.actor);
    if (!found) throw new Refusal("MAGIA.Refusal.noActor");
    return found;
  };
  button.ariaBusy = "true";
  try {
    await orRefuse(() => ACTIONS[magia]?.({ card, root, button, subject, actor }));
  } finally {
    button.ariaBusy = null;
  }
}

function showChance(input: HTMLInputElement): void {
  const actor = beingAt(input.dataset.actor ?? "");
  const check = actor?.system.checks.find(({ id }) => id === input.dataset.subject);
  const output = input.closest(".magia-check")?.querySelector("output");
  if (actor && check && output) output.textContent = checkChance(actor, check, input.valueAsNumber || 0);
}

/** The listeners go on the card itself, so that they work in a popped-out message too. */
export function listenTo(card: Card, root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-magia]")) {
    button.addEventListener("click", () => void press(card, root, button));
  }
  for (const input of root.querySelectorAll("input"))
    input.addEventListener("input", () => showChance(input));
}
