export type Interruption = "wound" | "distraction" | "spell";

/** D8: without the skill, or at 0 hit points, the spell is lost with no roll. */
export function canConcentrate(trained: boolean, health: number): boolean {
  return trained && health > 0;
}

/** D8: the difficulty offered to the Narrator. `amount` is the damage, or the disrupting attack number. */
export function suggestedDifficulty(cause: Interruption, amount: number): number {
  return { wound: 10 + amount, distraction: 10, spell: amount }[cause];
}
