/** A number that play uses up and restores, such as health. Each actor's model names its own. */
export interface Pool {
  value: number;
  max: number;
}

/** What is left of a wound after a save that halves it, and then after armour or a ward. */
export function damageTaken(amount: number, halved: boolean, soak: number): number {
  return Math.max(0, (halved ? Math.floor(amount / 2) : amount) - Math.max(0, soak));
}
