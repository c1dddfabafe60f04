import type { Amount, Card, CardData } from "../../data/card.ts";
import { t } from "../../foundry/i18n.ts";
import { beingAt } from "../../play/actors.ts";
import { hasLanded } from "../../play/deeds/rolls.ts";
import { canReroll, hasFailed } from "../../play/rerolls.ts";
import { keepsSecrets } from "../../play/settings.ts";
import { changeName, formulaText, signed, termName, termsText } from "../format.ts";

/** In d20 a total that only equals a number fails, which looks like a mistake unless it is said. */
export function isLosingTie({ rules, grade }: CardData, number: number | null): boolean {
  return rules.margin > 0 && grade?.total === number;
}

function verdictKey(card: Card): string | null {
  const { grade, kind, subject, test, outcome } = card.system;
  if (grade?.critical) return "critical";
  if (grade?.fumble) return "fumble";
  const judged = outcome.lines.some(({ verdict }) => verdict);
  if (test?.difficulty === null && !judged) return null;
  const failed = hasFailed(card) === true;
  if (kind === "check") return `${subject}${failed ? "Failed" : "Passed"}`;
  return failed ? "failure" : "success";
}

function amountView({ kind, formula, faces, total }: Amount, secret: boolean): object {
  const name = ["damage", "healing", "boost"].includes(kind) ? t(`MAGIA.Amount.${kind}`) : changeName(kind);
  return { name, total, formula: faces.length > 0 && !secret ? formulaText(formula) : "", faces };
}

/** The dice, the sum spelt out, and the amounts rolled for whoever is hit. */
export function rollView(card: Card): object {
  const { test, grade, faces, kept, rules, earlierFaces, flaw, amounts, outcome, ruleSet, actor } =
    card.system;
  const secret = keepsSecrets(ruleSet, beingAt(actor));
  const verdicts = outcome.lines.flatMap(({ verdict }) => verdict ?? []);
  const counts = verdicts.length > 0 ? verdicts.some(hasLanded) : hasFailed(card) !== true;
  const shown = {
    amounts: counts && amounts.length <= 8 ? amounts.map((each) => amountView(each, secret)) : [],
  };
  if (!test || !grade) return shown;
  if (kept) return { ...shown, kept: t("MAGIA.Card.kept", { total: kept.total }) };

  const key = verdictKey(card);
  const parts = test.bonus.map((each) => `${signed(each.value).replace(/^./, "$& ")} (${termName(each)})`);
  return {
    ...shown,
    dice: faces.map((face, index) => ({ face, index, sides: rules.faces })),
    hasRoll: true,
    total: grade.total,
    pool: secret ? "" : termsText({ dice: test.dice, bonus: [] }),
    doubled: card.system.kind === "weapon" && grade.critical,
    sum:
      secret || faces.length + parts.length < 2
        ? ""
        : `${[faces.join(" + ") || "0", ...parts].join(" ")} = ${grade.total}`,
    difficulty: test.difficulty === null ? "" : t("MAGIA.Tag.difficulty", { n: test.difficulty }),
    tie: isLosingTie(card.system, test.difficulty),
    verdict: key && { text: t(`MAGIA.Verdict.${key}`), good: hasFailed(card) !== true },
    earlier:
      earlierFaces.length > 0 &&
      t(`MAGIA.Card.Earlier.${flaw ?? "feat"}`, { faces: earlierFaces.join(", ") }),
    canReroll: canReroll(card),
  };
}
