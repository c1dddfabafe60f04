import { YsystemWeapon } from "../../data/ysystem/items.ts";
import { t } from "../../foundry/i18n.ts";
import { weaponCard } from "../../play/card-types/weapon.ts";
import type { CardContext, CardType } from "../../play/cards/card-type.ts";
import { hasLanded, judge } from "../../play/cards/verdicts.ts";
import type { RollOption } from "../../play/rolls/options.ts";
import { WeaponAttempt } from "../../play/rolls/weapon.ts";
import { actorAt } from "../../play/world/actors.ts";
import { Refusal } from "../../play/world/refusal.ts";
import { WEAPONS } from "../../rules/ysystem/weapons.ts";
import { canSpendFeat, requireFeats, spendFeats } from "./feats.ts";

/** A critical doubles the fixed damage and ignores armour. The dice that feats add are not doubled. */
export const ysystemWeaponCard: CardType = {
  ...weaponCard((facts) => {
    const critical = facts.grade?.critical ?? false;
    return { amount: facts.amount("damage") * (critical ? 2 : 1) + facts.amount("boost"), pierces: critical };
  }),
  selfDependsOnTargets: ({ damageFeats }) => damageFeats > 0,
  rollNote: ({ grade }) => (grade?.critical ? t("MAGIA.Card.doubled") : ""),
};

function hitsAnyone(card: CardContext): boolean {
  return card.facts.targets.some((target) => {
    const victim = actorAt(target.actor);
    return victim && hasLanded(judge(card, victim, target));
  });
}

/** Each feat adds an exploding die of damage, and is spent only on a hit. */
export const damageFeatsOption: RollOption = {
  id: "damageFeats",
  input: { type: "number", min: 0 },
  rolls: [{ kinds: ["weapon"] }],
  isOffered: canSpendFeat,
  formulas: (count) => Array.from({ length: count }, () => ({ kind: "boost", formula: "1d6x" })),
  check(count, attempt) {
    requireFeats(attempt.actor, count + Number(Boolean(attempt.choices.feat)));
    const weapon = attempt instanceof WeaponAttempt && attempt.weapon.system;
    const max = weapon instanceof YsystemWeapon ? WEAPONS[weapon.kind].feats : 0;
    if (count > max) throw new Refusal("MAGIA.Refusal.damageFeats", { max });
  },
  facts: (damageFeats) => ({ damageFeats }),
  settle(card, draft) {
    if (card.facts.damageFeats > 0 && hitsAnyone(card)) spendFeats(draft, card.facts.damageFeats);
  },
};
