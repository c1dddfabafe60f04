import type { Pool, PoolName } from "../../rules/pools.ts";
import { defences, featsPerNight, maxStability } from "../../rules/ysystem/values.ts";
import type { Choices } from "../choices.ts";
import * as field from "../fields.ts";
import { YsystemActor, ysystemSchema } from "./actor.ts";

/** A PJ. */
export class YsystemCharacter extends YsystemActor {
  declare stability: Pool & { die: number };
  declare feats: Pool;
  declare flaws: { major: string; minor: string };

  static override defineSchema(): field.Schema {
    return {
      ...ysystemSchema(1),
      stability: field.pool({ die: field.integer(6, 0, 6) }),
      feats: field.pool(),
      flaws: field.group({ major: field.text(), minor: field.text() }),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const composure = this.defences.composure ?? defences(this.attributes, 0).composure;
    this.stability.max ??= maxStability(composure, this.stability.die);
    this.feats.max ??= featsPerNight(this.attributes);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.settlePool(this.stability);
    this.settlePool(this.feats, Infinity);
  }

  override get isCharacter(): boolean {
    return true;
  }

  override get pools(): Partial<Record<PoolName, Pool>> {
    return { ...super.pools, stability: this.stability, feats: this.feats };
  }

  override get offeredChoices(): (keyof Choices)[] {
    const offered = super.offeredChoices;
    if (this.feats.value > 0) offered.push("feat");
    if (!this.marks.includes("flashback")) offered.push("flashback");
    return offered;
  }
}
