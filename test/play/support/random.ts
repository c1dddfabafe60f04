const MODULUS = 2 ** 31 - 1;

/** A `Math.random` that gives the same numbers for the same seed: Park and Miller's generator. */
export function seededRandom(seed: number): () => number {
  let state = Math.abs(seed) % MODULUS || 1;
  return () => (state = (state * 48_271) % MODULUS) / MODULUS;
}

/** Makes the ids that the server and the tabs draw the same on every run, since ids break ties. */
export function seedIds(random: () => number) {
  crypto.getRandomValues = (array: any) => {
    for (let index = 0; index < array.length; index++) array[index] = random() * 2 ** 32;
    return array;
  };
}
