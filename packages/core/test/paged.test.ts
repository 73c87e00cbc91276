import fc from "fast-check";
import { expect, test } from "vitest";
import { Paged } from "../dist/index.js";

test("reads as the list that it stands for, and makes only what is read", () => {
  const property = fc.property(fc.array(fc.string()), fc.nat(12), fc.nat(12), (items, from, to) => {
    let made = 0;
    const paged = new Paged(items.length, (place) => {
      made++;
      return items[place];
    });
    expect(paged.slice(from, to)).toEqual(items.slice(from, to));
    expect(made).toBe(items.slice(from, to).length);
    expect([...paged]).toEqual(items);
    expect(JSON.stringify({ paged })).toBe(JSON.stringify({ paged: items }));
  });
  fc.assert(property, { seed: 1 });
});
