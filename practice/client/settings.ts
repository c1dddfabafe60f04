import { fault } from "../common/faults.ts";
import { DataField } from "../common/field.ts";
import { DataModel } from "../common/model.ts";
import { asData, type Data, deepClone } from "../common/objects.ts";
import { isV14 } from "../common/release.ts";
import { documentFields, idOf, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";

interface SettingConfig {
  namespace: string;
  key: string;
  id: string;
  scope: string;
  type?: unknown;
  default?: unknown;
  onChange?(value: unknown, options: Data, userId: string): void;
}

function cast(type: unknown, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === null || value === undefined || typeof type !== "function") return value ?? null;
  if (type.prototype instanceof DataModel) return (type as typeof DataModel).fromSource(asData(value));
  return type === String || type === Number || type === Boolean ? type(value) : value;
}

export class Setting extends Document {
  static override documentName = "Setting";

  static override defineSchema(): Record<string, DataField> {
    return documentFields({
      key: text({ blank: false }),
      value: text({ initial: "null" }),
      user: idOf("User"),
    });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#changed(options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.#changed(options, userId);
  }

  override prepareBaseData(): void {
    this.value = JSON.parse(String(this._source.value));
  }

  #changed(options: Data, userId: string): void {
    const config = game.settings.settings.get(String(this.key));
    if (!config || (this.user && this.user !== game.userId)) return;
    config.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }
}

// Tabs of one browser stand for different people's computers.
const storageKey = (id: string): string => `${game.userId}.${id}`;

export class ClientSettings {
  settings = new Map<string, SettingConfig>();
  menus = new Map<string, Data>();

  register(namespace: string, key: string, data: Partial<SettingConfig>): void {
    if (!namespace || !key)
      throw new Error("You must specify both namespace and key portions of the setting");
    const id = `${namespace}.${key}`;
    const initial = data.type instanceof DataField ? data.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", ...data, default: data.default ?? initial, namespace, key, id });
  }

  registerMenu(namespace: string, key: string, data: Data): void {
    const { prototype } = (data.type ?? {}) as { prototype?: Data };
    if (typeof prototype?.render !== "function") fault("A settings menu's type must be an application class");
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace: string, key: string): SettingConfig {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && isV14()) fault("core.rollMode can read null in v14: use core.messageMode");
    return this.settings.get(id) ?? fault(`"${id}" is not a registered game setting`);
  }

  #stored({ id, scope }: SettingConfig): Document | undefined {
    const user = scope === "user" ? game.userId : null;
    const all = game.collections.get("Setting")?.contents;
    return all?.findLast(({ _source }) => _source.key === id && _source.user === user);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client"
        ? localStorage.getItem(storageKey(config.id))
        : this.#stored(config)?._source.value;
    return cast(config.type, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { type, id, scope } = config;
    const clean = type instanceof DataField ? type.clean(given) : (given ?? config.default);
    const failure = type instanceof DataField ? type.validate(clean) : undefined;
    if (failure) throw failure.asError();
    const value = JSON.stringify(clean ?? null);
    if (scope === "client") {
      localStorage.setItem(storageKey(id), value);
      config.onChange?.(this.get(namespace, key), options, game.userId);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), options);
    } else {
      if (!game.ready) fault(`The setting ${id} cannot be saved before the game is ready`);
      const user = scope === "user" ? game.userId : null;
      await (this.#stored(config)?.update({ value }, options) ??
        Setting.create({ key: id, value, user }, options));
    }
    return this.get(namespace, key);
  }
}
