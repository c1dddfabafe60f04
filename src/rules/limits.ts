/** Bounds on what a spell may ask for. Each is far above real use, and is there to stop a typo. */
export const LIMITS = {
  formulaLength: 100,
  formulaDice: 100,
  formulaFaces: 1000,
  /** Any single number: in a formula, in a pool, in a card. */
  amount: 1_000_000,
  /** A modifier, a cost or an attribute, either way from 0. */
  modifier: 1000,
  summons: 20,
  changes: 30,
  steps: 20,
  variants: 10,
  /** How far a spell pushes or pulls. */
  push: 100,
  targets: 200,
  /** A duration, a casting time or an expiry: 100 years. */
  seconds: 100 * 365 * 86_400,
  castingRounds: 1000,
  metres: 10_000,
} as const;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
