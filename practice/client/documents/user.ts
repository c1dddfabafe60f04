import { ROLES } from "../../common/constants.ts";
import { fault } from "../../common/faults.ts";
import type { DataField } from "../../common/field.ts";
import type { ModelOptions } from "../../common/model.ts";
import { asData, type Data } from "../../common/objects.ts";
import { type Member, PERMISSIONS } from "../../common/permissions.ts";
import { isV14 } from "../../common/release.ts";
import * as f from "../document-fields.ts";
import { Document } from "../document.ts";
import { request } from "../socket.ts";
import { CONFIG, game } from "../state.ts";
import type { Actor } from "./actor.ts";

export class User extends Document {
  declare role: number;
  declare active: boolean;
  declare targets: Set<unknown>;
  declare character: Actor | null;

  static override documentName = "User";

  static override defineSchema(): Record<string, DataField> {
    return f.documentFields({
      name: f.name(),
      role: f.whole(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      avatar: f.image(),
      character: f.foreign("Actor"),
      color: f.color("#888888"),
      hotbar: f.object(),
      permissions: f.object(),
    });
  }

  override _configure(options: ModelOptions): void {
    super._configure(options);
    this.active = false;
    this.targets = new Set();
  }

  get _member(): Member {
    return { id: String(this.id), role: this.role };
  }

  get isGM(): boolean {
    return this.hasRole(ROLES.ASSISTANT);
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  hasRole(role: keyof typeof ROLES | number, { exact = false } = {}): boolean {
    const wanted = typeof role === "number" ? role : ROLES[role];
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    const role =
      permission === (isV14() ? "TEMPLATE_CREATE" : "REGION_CREATE") ? undefined : PERMISSIONS[permission];
    return this.hasRole(role ?? fault(`${permission} is not a permission of this version`));
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  async assignHotbarMacro(
    macro: Document | null,
    slot: number | string | null,
    { fromSlot }: Data = {},
  ): Promise<unknown> {
    const hotbar = { ...asData(this._source.hotbar) };
    const place = Number(
      slot ?? Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !hotbar[free]),
    );
    if (!(place >= 1 && place <= 50)) throw new Error("Invalid Hotbar slot requested");
    delete hotbar[Number(fromSlot)];
    if (macro) hotbar[place] = macro.id;
    else delete hotbar[place];
    return this.update({ hotbar }, { diff: false, recursive: false, noHook: true });
  }

  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!(name in CONFIG.queries)) fault(`User query '${name}' is not registered`);
    if (!this.active) throw new Error(`User [${this.id}] is not active`);
    return request({ kind: "query", userId: String(this.id), name, data, timeout });
  }
}
