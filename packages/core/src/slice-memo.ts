/** Longer slices seldom come back, and are not remembered. */
const LONGEST = 100;
/** Room for spellings, in characters a slice. */
const USUAL_LENGTH = 16;
const FIRST_SLOTS = 1024;

export type SliceMemo<Value> = (text: string, start?: number, end?: number) => Value;

/**
 * As `memoize`, for the words of a text: a slice is looked up where it lies, so a known one costs no new string. It
 * forgets everything when it holds `limit` results. `compute` must not call it.
 */
export function memoizeSlices<Value>(limit: number, compute: (slice: string) => Value): SliceMemo<Value> {
  // Unforeseeable, so that no text can be written to fill one run of slots.
  const seed = (Math.random() * 2 ** 32) | 0;
  const spellings = new Uint16Array(USUAL_LENGTH * limit + LONGEST);
  /** Where each value's spelling starts, and then where the last one ends. */
  const offsets = new Int32Array(limit + 1);
  const hashes = new Int32Array(limit);
  const values: Value[] = [];
  /** Open-addressed: a value's number plus one, or 0. */
  let slots = new Int32Array(FIRST_SLOTS);

  function place(id: number): void {
    let slot = hashes[id]! & (slots.length - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = id + 1;
  }

  function remember(text: string, start: number, end: number, hash: number): Value {
    if (values.length === limit || offsets[values.length]! + LONGEST > spellings.length) {
      values.length = 0;
      slots.fill(0);
    } else if (2 * values.length > slots.length) {
      slots = new Int32Array(4 * slots.length);
      for (let id = 0; id < values.length; id++) place(id);
    }
    const id = values.length;
    const codes: number[] = [];
    let offset = offsets[id]!;
    for (let at = start; at < end; at++) {
      spellings[offset++] = text.charCodeAt(at);
      codes.push(text.charCodeAt(at));
    }
    // Unlike a slice, this keeps no hold on the text, and takes one byte a character where it can.
    const value = compute(String.fromCharCode(...codes));
    values.push(value);
    offsets[id + 1] = offset;
    hashes[id] = hash;
    place(id);
    return value;
  }

  return (text, start = 0, end = text.length) => {
    if (end - start > LONGEST) return compute(text.slice(start, end));
    let hash = seed;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    for (let slot = hash & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = slots[slot]! - 1;
      const shift = offsets[id]! - start;
      if (offsets[id + 1] !== end + shift) continue;
      let at = start;
      while (at < end && spellings[at + shift] === text.charCodeAt(at)) at++;
      if (at === end) return values[id]!;
    }
    return remember(text, start, end, hash);
  };
}
