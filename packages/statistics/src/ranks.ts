/** From 1 for the smallest. Equal values share the mean of their places. */
export function ranks(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a]! - values[b]!);
  const result = new Array<number>(values.length);
  for (let start = 0, end = 1; end <= order.length; end++) {
    if (end < order.length && values[order[end]!] === values[order[start]!]) continue;
    for (let i = start; i < end; i++) result[order[i]!] = (start + 1 + end) / 2;
    start = end;
  }
  return result;
}
