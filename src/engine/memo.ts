export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** Remembers the last few values asked for. */
export class Recent<T> {
  private readonly values = new Map<string, T>();

  constructor(private readonly capacity: number) {}

  get(key: string, make: () => T): T {
    const value = this.values.get(key) ?? make();
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.capacity) this.values.delete([...this.values.keys()][0] ?? key);
    return value;
  }

  /** For work that can fail: a failure is forgotten, so that asking again tries again. */
  async getAsync<Value>(
    this: Recent<Promise<Value>>,
    key: string,
    make: () => Promise<Value>,
  ): Promise<Value> {
    try {
      return await this.get(key, make);
    } catch (error) {
      this.values.delete(key);
      throw error;
    }
  }
}

/** Makes one value for each key, and forgets it with the key. */
export function onceFor<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
