import { fault } from "../../common/faults.ts";
import type { DataField } from "../../common/field.ts";
import { type DataModel, EmbeddedDataField, type ModelOptions } from "../../common/model.ts";
import { asData, type Data, expandObject, getProperty } from "../../common/objects.ts";
import { mergeObject } from "../../common/changes.ts";
import { isV14 } from "../../common/release.ts";
import type { EmbeddedCollection } from "../collections.ts";
import * as f from "../document-fields.ts";
import { Document } from "../document.ts";
import { Hooks } from "../hooks.ts";
import { documentClass, game, readyCanvas } from "../state.ts";
import type { ActiveEffect } from "./effect.ts";
import type { Item } from "./simple.ts";
import { PrototypeToken, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const DEFAULT_ICON = "icons/svg/mystery-man.svg";

/** The actors whose last preparation reached the base class's prepareBaseData. */
const cleared = new WeakSet<Actor>();

export class Actor extends Document {
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: DataModel;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_ICON;

  static override defineSchema(): Record<string, DataField> {
    return f.documentFields({
      ...f.filed(),
      ...f.subtyped("Actor"),
      img: f.artwork("Actor"),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      ...f.embedded({ items: "Item", effects: "ActiveEffect" }),
    });
  }

  static getDefaultArtwork(): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _configure(options: ModelOptions): void {
    super._configure(options);
    this.statuses = new Set();
    this.overrides = {};
  }

  override _initializeSource(data: Data): Data {
    const source = super._initializeSource(data);
    asData(source.prototypeToken).name ||= source.name;
    return source;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  override prepareData(): void {
    cleared.delete(this);
    super.prepareData();
    if (!isV14()) return;
    if (!cleared.has(this)) fault("In v14, an actor's prepareBaseData must call super.prepareBaseData()");
    this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (!isV14()) return;
    cleared.add(this);
    this.statuses.clear();
    this.overrides = {};
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (isV14() && !phase) fault("In v14, applyActiveEffects takes a phase");
    if (!isV14()) {
      this.statuses.clear();
      this.overrides = {};
    }
    const changes = this.appliedEffects.flatMap((effect) => {
      for (const status of effect.statuses) this.statuses.add(status);
      const due = effect._changes.filter((change) => change.key && (!isV14() || change.phase === phase));
      return due.map((change) => ({ effect, change }));
    });
    changes.sort((a, b) => Number(a.change.priority) - Number(b.change.priority));
    for (const { effect, change } of changes) {
      mergeObject(this.overrides, expandObject(effect.apply(this, { ...change, effect })));
    }
  }

  getRollData(): unknown {
    return this.system;
  }

  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<Document> {
    const token = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    return new (documentClass("Token"))(token, options);
  }

  getDependentTokens({
    scenes,
    linked = false,
  }: { scenes?: unknown; linked?: boolean } = {}): TokenDocument[] {
    const within = (token: TokenDocument): boolean =>
      !scenes || [scenes].flat().some((scene) => scene === token.parent);
    if (this.token) return [this.token].filter(within);
    if (this.pack) return [];
    return game.scenes.contents.flatMap((scene) =>
      scene.tokens.filter(
        (token) => token.actorId === this.id && (token.actorLink || !linked) && within(token),
      ),
    );
  }

  /** Only those on the scene in view, and none without a canvas. */
  getActiveTokens(linked = false, document = false): unknown[] {
    const scenes = readyCanvas()?.scene;
    const tokens = scenes ? this.getDependentTokens({ linked, scenes }) : [];
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  /** Passes a change of this base actor on to its unlinked tokens. */
  _syncTokens(options: Data): void {
    if (this.token) return;
    for (const token of this.getDependentTokens()) {
      token._syncActor();
      if (options.render !== false) token._ownActor?.render();
    }
  }

  async toggleStatusEffect(statusId: string, { active, overlay }: Data = {}): Promise<unknown> {
    const effect = await (documentClass("ActiveEffect") as typeof ActiveEffect).fromStatusEffect(statusId);
    const present = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => String(id)),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<unknown> {
    const stored = getProperty(this.system, attribute);
    const current = Number(isBar ? (stored as Data).value : stored);
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), Number((stored as Data).max)) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (getProperty(this.prototypeToken, "texture.src") === DEFAULT_ICON && this.img !== DEFAULT_ICON) {
      this.updateSource({ "prototypeToken.texture.src": this.img });
    }
    return undefined;
  }
}
