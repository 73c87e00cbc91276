import fc from "fast-check";
import { expect, test } from "vitest";
import { Greatest } from "../dist/index.js";

test("keeps what a stable sort would put first", () => {
  const property = fc.property(fc.array(fc.nat(9)), fc.integer({ min: 1, max: 6 }), (keys, count) => {
    const greatest = new Greatest(count);
    for (const [place, key] of keys.entries()) if (greatest.admits(key)) greatest.add(place, key);
    expect(greatest.items).toEqual([...keys.keys()].sort((a, b) => keys[b] - keys[a]).slice(0, count));
  });
  fc.assert(property, { seed: 1 });
});
