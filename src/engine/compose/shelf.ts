/** Keeps things on the graphics card until a few drawings in a row have done without them. */
export class Shelf<Key, Kept extends { dispose(): void }> {
  readonly #kept = new Map<Key, { value: Kept; idleFor: number }>();

  get(key: Key, make: () => Kept): Kept {
    const value = this.#kept.get(key)?.value ?? make();
    this.#kept.set(key, { value, idleFor: 0 });
    return value;
  }

  /** Call after each drawing. Fronts and backs alternate, so what one uses must outlast the other. */
  clearIdle(): void {
    for (const [key, entry] of this.#kept) {
      if (entry.idleFor++ < 2) continue;
      entry.value.dispose();
      this.#kept.delete(key);
    }
  }
}
