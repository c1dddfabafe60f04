import { fault } from "../../common/faults.ts";
import { asData, asList, type Data, duplicate, getProperty } from "../../common/objects.ts";
import { isV14 } from "../../common/release.ts";
import { CONFIG, documentClass, game } from "../state.ts";
import { parse, totalOf } from "./parse.ts";
import {
  Die,
  type Evaluation,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  type RollTerm,
  StringTerm,
} from "./terms.ts";

const TERMS: Record<string, new (data: never) => RollTerm> = {
  Die,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  StringTerm,
};

function termFromData(data: Data): RollTerm {
  const Term = TERMS[String(data.class)];
  if (!Term) throw new Error(`Unable to recreate the term ${String(data.class)}`);
  const term = new Term({ ...data, inner: asList(data.inner).map((roll) => Roll.fromData(roll)) } as never);
  term._evaluated = Boolean(data.evaluated ?? true);
  return term;
}

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    public data: Data = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.terms = parse(Roll.replaceFormulaData(formula, data, { missing: "0" }), (terms) => {
      return Object.assign(new Roll(), { terms });
    });
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) =>
      String(getProperty(data, path) ?? missing ?? match).trim(),
    );
  }

  static validate(formula: string): boolean {
    try {
      const roll = new this(formula.replace(/@[\w.-]+/g, "1"));
      // Foundry ignores a modifier that it does not know.
      for (const die of roll.dice) die.modifiers = [];
      roll._evaluate({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    const done = values.filter((term) => term._evaluated).length;
    if (done && done < values.length) {
      fault(
        "Roll.fromTerms needs terms that are all evaluated, or none: a NumericTerm must be evaluated too",
      );
    }
    const roll = Object.assign(new this("", {}, options), { terms });
    if (done) roll._evaluate({});
    return roll;
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)}: it is not in CONFIG.Dice.rolls`);
    const roll = new Class(String(data.formula), {}, asData(data.options));
    roll.terms = asList(data.terms).map(termFromData);
    if (data.evaluated ?? true) Object.assign(roll, { _evaluated: true, _total: data.total });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get dice(): Die[] {
    return this.terms.flatMap((term) =>
      term instanceof Die ? [term] : term.rolls.flatMap((roll) => roll.dice),
    );
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  _evaluate(options: Evaluation): this {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const term of this.terms) if (!term._evaluated) term._evaluate(options);
    this._total = totalOf(this.terms);
    if (Number.isNaN(this._total)) throw new Error(`The formula "${this.formula}" has no numeric result`);
    this._evaluated = true;
    return this;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    if ("async" in options) fault("Roll#evaluate has no async option");
    // Foundry's dice are not there until the promise resolves.
    await Promise.resolve();
    return this._evaluate(options);
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(options: Evaluation = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    return this._evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  toJSON(): Data {
    const { options, formula, terms, total, _evaluated: evaluated } = this;
    return duplicate({ class: this.constructor.name, options, dice: [], formula, terms, total, evaluated });
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const key = isV14() ? "messageMode" : "rollMode";
    const mode = options[key] ?? game.settings.get("core", key);
    const message = { author: game.userId, content: String(this.total), ...data, rolls: [this] };
    const Message = documentClass("ChatMessage");
    if (create) return Message.create(message, { ...options, [key]: mode });
    const draft = new Message(message);
    if (options[key])
      Reflect.apply(draft[isV14() ? "applyMode" : "applyRollMode"] as () => void, draft, [mode]);
    return draft.toObject();
  }
}
