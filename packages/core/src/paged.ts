/** A list whose items are made only when they are read, so that a very long one is never in memory whole. */
export class Paged<Item> {
  constructor(
    readonly length: number,
    private readonly itemAt: (place: number) => Item,
  ) {}

  slice(from = 0, to = this.length): Item[] {
    const items: Item[] = [];
    for (let place = from; place < Math.min(to, this.length); place++) items.push(this.itemAt(place));
    return items;
  }

  *[Symbol.iterator](): Generator<Item> {
    for (let place = 0; place < this.length; place++) yield this.itemAt(place);
  }

  toJSON(): Item[] {
    return this.slice();
  }
}
