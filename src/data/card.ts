import { LIMITS } from "../rules/limits.ts";
import type { PoolName } from "../rules/pools.ts";
import { RULE_SET_IDS, RULE_SETS } from "../rules/rule-sets.ts";
import { type Grade, type RuleSet, type RuleSetId, sum, type Test } from "../rules/test.ts";
import { type Mode, MODES } from "./choices.ts";
import { D20Spell } from "./d20/spell.ts";
import * as field from "./fields.ts";
import { MessageModel } from "./model.ts";
import { isRecord } from "./record.ts";
import type { SpellData } from "./spell.ts";
import type { Verdict } from "./state.ts";
import { YsystemSpell } from "./ysystem/spell.ts";

const SPELL_MODELS = { ysystem: YsystemSpell, d20: D20Spell };

/** Throws if the source is no valid spell. */
export function spellFromSource(ruleSet: RuleSetId, source: Record<string, unknown>): SpellData {
  return new SPELL_MODELS[ruleSet](foundry.utils.deepClone(source));
}

const CARD_KINDS = [
  "cast",
  "begin",
  "abandon",
  "dismiss",
  "dose",
  "give",
  "weapon",
  "skill",
  "prompt",
  "check",
  "distract",
  "guard",
  "parry",
  "tick",
  "sleep",
] as const;
export type CardKind = (typeof CARD_KINDS)[number];

const CARD_STATES = ["pending", "waiting", "applied", "void", "undone", "settled"] as const;
export type CardState = (typeof CARD_STATES)[number];

export interface CardTarget {
  actor: string;
  token: string;
  name: string;
  /** Added to this target's defence, for this roll only. */
  modifier: number;
}

/** An amount that was rolled: `damage`, `healing`, `boost`, or the kind of a spell's change. */
export interface Amount {
  kind: string;
  formula: string;
  faces: number[];
  total: number;
}

/** What the keeper reports of one actor. It is for show: the receipts on the actors are the record. */
export interface Line {
  actor: string;
  state: "applied" | "waiting" | "gone" | "undone";
  verdict: Verdict | null;
  pools: Partial<Record<PoolName, number>>;
  gained: string[];
  lost: string[];
  /** Translation keys. */
  notes: string[];
}

/** The facts that a card is posted with. */
export interface CardFacts {
  kind: CardKind;
  ruleSet: RuleSetId;
  /** The UUIDs of whoever acts, and of their token. */
  actor: string;
  token: string;
  actorName: string;
  /** A name as someone typed it, or else a translation key. */
  title: string;
  label: string;
  img: string;
  /** The id of the item used, a copy of the spell's source data, and the spell's identity. */
  item: string;
  spell: Record<string, unknown> | null;
  identity: string;
  /** The caster's numbers, for `@name` in formulas that are rolled later. */
  values: Record<string, number>;
  /** What else it is about: the effect to dispel, the check rolled, the casting finished, the defence raised. */
  subject: string;
  subjectName: string;
  /** The card that this one answers. */
  answers: string;
  hours: number;
  mode: Mode;
  test: Test | null;
  faces: number[];
  /** The result that a dose keeps, which stands for a roll. */
  kept: Grade | null;
  amounts: Amount[];
  /** Its damage ignores armour. */
  pierces: boolean;
  extraCost: number;
  feat: boolean;
  flashback: boolean;
  damageFeats: number;
  /** D6: the GM lets it pass although the round is used. */
  overruled: boolean;
  targets: CardTarget[];
}

export type Card = ChatMessage.Implementation & { id: string; system: CardData };

export class CardData extends MessageModel implements CardFacts {
  declare kind: CardKind;
  declare ruleSet: RuleSetId;
  declare actor: string;
  declare token: string;
  declare actorName: string;
  declare title: string;
  declare label: string;
  declare img: string;
  declare item: string;
  declare spell: Record<string, unknown> | null;
  declare identity: string;
  declare values: Record<string, number>;
  declare subject: string;
  declare subjectName: string;
  declare answers: string;
  declare hours: number;
  declare mode: Mode;
  declare test: Test | null;
  declare faces: number[];
  declare kept: Grade | null;
  declare amounts: Amount[];
  declare pierces: boolean;
  declare extraCost: number;
  declare feat: boolean;
  declare flashback: boolean;
  declare damageFeats: number;
  declare overruled: boolean;
  declare targets: CardTarget[];
  /** Counts the throws after the first: a proeza's reroll, or a defecto's repeat. */
  declare revision: number;
  declare rerolled: boolean;
  declare flaw: "major" | "minor" | null;
  declare earlierFaces: number[];
  /** A GM's request to the keeper. It counts only when a GM has just written it. */
  declare order: { id: string; action: string; targets: CardTarget[] } | null;
  /** `reason` is the translation key of why it is void or waiting. `order` is the last order carried out. */
  declare outcome: { state: CardState; reason: string; lines: Line[]; revision: number; order: string };

  static override defineSchema(): field.Schema {
    const texts = [
      "actor",
      "token",
      "actorName",
      "title",
      "label",
      "img",
      "item",
      "identity",
      "subject",
      "subjectName",
      "answers",
    ];
    const flags = ["feat", "flashback", "pierces", "overruled", "rerolled"];
    const faces = (): field.Field => field.list(field.integer(1, 1, LIMITS.formulaFaces));
    const target = {
      actor: field.text(),
      token: field.text(),
      name: field.text(),
      modifier: field.integer(0),
    };
    const amount = {
      kind: field.text(),
      formula: field.text(),
      faces: faces(),
      total: field.integer(0, 0, LIMITS.amount),
    };
    return {
      ...Object.fromEntries(texts.map((key) => [key, field.text()])),
      ...Object.fromEntries(flags.map((key) => [key, field.flag()])),
      kind: field.choice(CARD_KINDS, "cast"),
      ruleSet: field.choice(RULE_SET_IDS, "ysystem"),
      spell: field.optionalRecord(),
      values: field.record(),
      hours: field.decimal(0, LIMITS.modifier),
      mode: field.choice(MODES, "public"),
      test: field.optionalRecord(),
      faces: faces(),
      kept: field.optionalRecord(),
      amounts: field.list(field.group(amount)),
      extraCost: field.integer(0, 0),
      damageFeats: field.integer(0, 0, 3),
      targets: field.list(field.group(target)),
      revision: field.integer(0, 0),
      flaw: field.optionalChoice(["major", "minor"]),
      earlierFaces: faces(),
      order: field.optionalRecord(),
      outcome: field.group({
        state: field.choice(CARD_STATES, "pending"),
        reason: field.text(),
        lines: field.list(field.record()),
        revision: field.integer(0, 0),
        order: field.text(),
      }),
    };
  }

  get rules(): RuleSet {
    return RULE_SETS[this.ruleSet];
  }

  /** The copy of the spell, checked by the spell's own model. Throws if the copy is not valid. */
  readSpell(): SpellData | null {
    return this.spell && spellFromSource(this.ruleSet, this.spell);
  }

  /** A defecto's repeat is a fresh throw, so it can be a critical again. */
  get grade(): Grade | null {
    if (this.kept || !this.test) return this.kept;
    const options = { plain: this.test.plain, rerolled: this.rerolled && !this.flaw };
    return this.rules.grade(this.faces, sum(this.test.bonus), options);
  }

  amount(kind: string): number {
    return this.amounts.reduce((total, each) => total + (each.kind === kind ? each.total : 0), 0);
  }
}

export function isCard(message: unknown): message is Card {
  return isRecord(message) && message.system instanceof CardData;
}
