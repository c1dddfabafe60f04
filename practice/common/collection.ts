/** A Map that iterates over its values, with a few of Array's methods. */
export class Collection<V> extends Map<string, V> {
  // @ts-expect-error Foundry's collections yield values where a Map yields entries.
  override [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  get contents(): V[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false } = {}): V | undefined {
    const value = super.get(key);
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection`);
    return value;
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const value = this.find((entry) => (entry as { name?: unknown }).name === name);
    if (strict && !value) throw new Error(`An entry with name ${name} does not exist in the collection`);
    return value;
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(fn: (value: V, index: number) => U): U[] {
    return this.contents.map(fn);
  }

  reduce<U>(fn: (sum: U, value: V, index: number) => U, initial: U): U {
    return this.contents.reduce(fn, initial);
  }

  toJSON(): unknown[] {
    return this.map((value) => (value as { toJSON?(): unknown }).toJSON?.() ?? value);
  }
}
