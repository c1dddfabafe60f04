import { fault } from "../../common/faults.ts";
import type { DataField } from "../../common/field.ts";
import { ArrayField, SchemaField } from "../../common/nested-fields.ts";
import { asData, asList, type Data } from "../../common/objects.ts";
import { isV14 } from "../../common/release.ts";
import { JSONField, NumberField, StringField } from "../../common/scalar-fields.ts";
import { Roll } from "../dice/roll.ts";
import * as f from "../document-fields.ts";
import { Document } from "../document.ts";
import { safely } from "../hooks.ts";
import { game, page, readyCanvas } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export const modeKey = (): string => (isV14() ? "messageMode" : "rollMode");

/** v14's name for a mode; v13 adds "roll" to each, and has no "ic". */
function plainMode(mode: unknown = game.settings.get("core", modeKey())): string {
  if (mode === "roll" && !isV14()) return plainMode();
  const pattern = isV14() ? /^(public|gm|blind|self|ic)$/ : /^(public|gm|blind|self)roll$/;
  return pattern.exec(String(mode))?.[1] ?? fault(`"${String(mode)}" is not a ${modeKey()} of this version`);
}

function withMode(data: Data, given: unknown): Data {
  const mode = plainMode(given);
  if (mode === "self") data.whisper = [game.userId];
  else if (mode === "public" || mode === "ic") data.whisper = [];
  else if (!asList(data.whisper).length)
    data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}

export class ChatMessage extends Document {
  declare author: User | null;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare speaker: Data;

  /** Whether the chat log has drawn it. */
  logged = false;

  static override documentName = "ChatMessage";

  static override defineSchema(): Record<string, DataField> {
    const validate = (json: string): boolean => Boolean(asData(JSON.parse(json)).evaluated);
    return f.documentFields({
      ...f.subtyped("ChatMessage", "base"),
      style: f.whole(0, { choices: [0, 1, 2, 3] }),
      author: f.author(),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      flavor: f.html(),
      content: f.html(),
      speaker: new SchemaField({
        scene: f.idOf("Scene"),
        actor: f.idOf("Actor"),
        token: f.idOf("Token"),
        alias: new StringField(),
      }),
      whisper: new ArrayField(f.idOf("User")),
      blind: f.flag(),
      rolls: new ArrayField(new JSONField({ validate, validationError: "must be an evaluated Roll" })),
      sound: f.optionalText(),
      emote: f.flag(),
    });
  }

  /** Each version has one of the two methods, and only that one. */
  static _installModes(): void {
    const name = isV14() ? "applyMode" : "applyRollMode";
    Object.assign(ChatMessage, { [name]: withMode });
    ChatMessage.prototype[name] = function (this: ChatMessage, mode: unknown): void {
      this.updateSource(withMode({ whisper: this.whisper }, mode));
    };
    if (!isV14()) return;
    const applyRollMode = (): never => fault("applyRollMode is deprecated in v14: use applyMode");
    for (const target of [ChatMessage, ChatMessage.prototype]) Object.assign(target, { applyRollMode });
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    return wanted === "players"
      ? game.users.players
      : game.users.filter((user) => user.name.toLowerCase() === wanted);
  }

  static getSpeaker(given: { actor?: Actor | null; token?: Data | null; alias?: string } = {}): Data {
    const canvas = readyCanvas();
    const standIn = given.actor
      ? (given.actor.token ?? given.actor.getActiveTokens()[0])
      : canvas?.tokens.controlled[0];
    const chosen = (given.token ?? standIn) as Data | undefined;
    const token = (chosen?.document ?? chosen) as TokenDocument | undefined;
    const actor = token ? token.actor : (given.actor ?? game.user.character);
    return {
      scene: (token?.parent ?? canvas?.scene)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: given.alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Data = {}): Actor | null {
    const speaking = game.scenes.get(String(scene))?.tokens.get(String(token));
    return speaking?.actor ?? game.actors.get(String(actor)) ?? null;
  }

  get alias(): string {
    return String(this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll is visible to all, though its content is not. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    const stored = this._source.rolls as string[];
    this.rolls = [];
    for (const json of stored) safely(`A roll of ${this.uuid}`, () => this.rolls.push(Roll.fromJSON(json)));
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return page.frontend.renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const wrong = isV14() ? "rollMode" : "messageMode";
    if (options[wrong]) fault(`This version takes the option ${modeKey()}, not ${wrong}`);
    const mode = options[modeKey()];
    if (mode && (this.isRoll || isV14())) this.updateSource(withMode({ whisper: this.whisper }, mode));
    else if (
      this.isRoll &&
      !data.whisper &&
      !this.whisper.length &&
      !["public", "ic"].includes(plainMode())
    ) {
      fault("A roll would be posted publicly though the user chose a private mode: apply the mode");
    }
    return undefined;
  }
}
