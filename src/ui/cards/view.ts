import type { Being } from "../../data/actor.ts";
import type { Card } from "../../data/card.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { beingAt } from "../../play/actors.ts";
import { isPending } from "../../play/post.ts";
import { keepsSecrets } from "../../play/settings.ts";
import { progressText } from "../format.ts";
import { spellTags } from "../spell-tags.ts";
import { cardButtons, castingButtons } from "./buttons.ts";
import { checkViews } from "./checks-view.ts";
import { linesView } from "./lines-view.ts";
import { rollView } from "./roll-view.ts";

/** The copy on a card is not sanitised by Foundry, so only its text is shown, less any secret sections. */
function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  body.querySelectorAll("script, style, .secret").forEach((node) => node.remove());
  body.querySelectorAll("p, li, br, h1, h2, h3, h4, tr").forEach((node) => node.after("\n"));
  const text = (body.textContent ?? "").replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1");
  return text.split("\n").filter((line) => line.trim());
}

function castingView(card: Card, actor: Being | null): object | null {
  if (card.system.kind !== "begin" || card.system.outcome.state !== "applied") return null;
  const casting = actor?.system.ongoing;
  if (!actor || casting?.card !== card.id) return { text: t("MAGIA.Casting.over") };
  if (casting.end) return { text: t(`MAGIA.Casting.End.${casting.end}`) };
  return {
    text: progressText(card.system.ruleSet, casting),
    fill: casting.round / casting.rounds,
    buttons: castingButtons(actor, casting),
  };
}

function statusView(card: Card): { text: string; bad: boolean } | null {
  const { state, reason } = card.system.outcome;
  if (card.system.kind === "prompt") return null;
  if (isPending(card)) return { text: t("MAGIA.Card.State.pending"), bad: false };
  const text = [state !== "applied" && t(`MAGIA.Card.State.${state}`), reason && t(reason)]
    .filter(Boolean)
    .join(" ");
  return text ? { text, bad: state === "void" } : null;
}

/** A card as this user may see it, in this user's language. */
export function cardView(card: Card): object {
  const { kind, title, label, img, ruleSet, hours, outcome } = card.system;
  const actor = beingAt(card.system.actor);
  const spell = card.system.readSpell();
  const kindName = t(`MAGIA.Card.Kind.${kind}`);
  const name = title || (label && t(label));
  const checks = kind === "prompt" && actor ? checkViews(card, actor) : [];
  const showsSpell = spell && !keepsSecrets(ruleSet, actor);
  return {
    ruleSet,
    kind,
    img,
    state: isPending(card) ? "pending" : outcome.state,
    title: name || kindName,
    subtitle:
      kind === "sleep"
        ? plural("MAGIA.Time.Unit.hours", hours)
        : title && label
          ? t(label)
          : name && kind !== "prompt" && kindName,
    about: spell && { tags: showsSpell ? spellTags(spell) : [], paragraphs: paragraphsOf(spell.description) },
    roll: rollView(card),
    casting: castingView(card, actor),
    checks,
    answered: kind === "prompt" && checks.length === 0,
    lines: linesView(card, spell),
    unaimed:
      Boolean(card.system.test?.against) &&
      card.system.targets.length === 0 &&
      kind !== "skill" &&
      !spell?.traits.brews,
    status: statusView(card),
    buttons: cardButtons(card, actor, spell),
  };
}
