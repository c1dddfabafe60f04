import type { Pool } from "../../rules/pools.ts";
import { defences, featsPerNight, maxStability } from "../../rules/ysystem/values.ts";
import * as field from "../fields.ts";
import { withSchema } from "../model.ts";
import { castingSkillField, thrownPoolField, YsystemActor } from "./actor.ts";

const schema = () => ({
  casting: castingSkillField(1),
  stability: thrownPoolField(),
  feats: field.group(field.poolFields()),
  flaws: field.group({ major: field.text(), minor: field.text() }),
});

/** A player's character. */
export class YsystemCharacter extends withSchema(YsystemActor, schema) {
  override prepareBaseData(): void {
    super.prepareBaseData();
    const composure = this.defences.composure ?? defences(this.attributes, 0).composure;
    this.stability.max ??= maxStability(composure, this.stability.die);
    this.feats.max ??= featsPerNight(this.attributes);
  }

  override get isCharacter(): boolean {
    return true;
  }

  override get pools(): Record<string, Pool> {
    return { ...super.pools, stability: this.stability, feats: this.feats };
  }

  /** Feats that are earned go above the night's allowance. */
  override ceilingOf(pool: string): number {
    return pool === "feats" ? Infinity : super.ceilingOf(pool);
  }
}
