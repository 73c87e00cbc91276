/** The few items with the greatest keys, the greatest first, without sorting the rest. Of equals, the earlier comes first. */
export class Greatest<Item> {
  readonly items: Item[] = [];
  private readonly keys: number[] = [];

  constructor(private readonly count: number) {}

  /** Whether an item with this key would be kept. Ask before `add`, so that the others need not be made. */
  admits(key: number): boolean {
    return this.keys.length < this.count || key > this.keys[this.count - 1]!;
  }

  add(item: Item, key: number): void {
    const { items, keys } = this;
    let place = Math.min(keys.length, this.count - 1);
    for (; place > 0 && keys[place - 1]! < key; place--) {
      items[place] = items[place - 1]!;
      keys[place] = keys[place - 1]!;
    }
    items[place] = item;
    keys[place] = key;
  }
}
