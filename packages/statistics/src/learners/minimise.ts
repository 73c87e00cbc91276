type Vector = Float64Array;

const dot = (a: Vector, b: Vector) => a.reduce((sum, value, i) => sum + value * b[i]!, 0);
const plus = (a: Vector, times: number, b: Vector) => a.map((value, i) => value + times * b[i]!);

/** The BFGS estimate of the inverse Hessian times the gradient, by the two-loop recursion over earlier moves. */
function direction(gradient: Vector, moves: readonly { step: Vector; change: Vector }[]): Vector {
  let result = gradient;
  const shares: number[] = [];
  for (const { step, change } of moves.toReversed()) {
    shares.unshift(dot(step, result) / dot(step, change));
    result = plus(result, -shares[0]!, change);
  }
  const last = moves.at(-1);
  const scale = last ? dot(last.step, last.change) / dot(last.change, last.change) : dot(gradient, gradient) ** -0.5;
  result = result.map((value) => value * scale);
  for (const [i, { step, change }] of moves.entries()) {
    result = plus(result, shares[i]! - dot(change, result) / dot(step, change), step);
  }
  return result;
}

/** The least point of a smooth, strictly convex function, as nearly as so many quasi-Newton `steps` find it. */
export function minimise(f: (point: Vector) => { value: number; gradient: Vector }, start: Vector, steps: number) {
  let [point, here] = [start, f(start)];
  const moves: { step: Vector; change: Vector }[] = [];
  while (moves.length < steps) {
    const down = direction(here.gradient, moves);
    for (let length = 1; ; length /= 3) {
      if (length < 1e-4) return point;
      const next = plus(point, -length, down);
      const there = f(next);
      if (!(there.value < here.value)) continue;
      moves.push({ step: plus(next, -1, point), change: plus(there.gradient, -1, here.gradient) });
      [point, here] = [next, there];
      break;
    }
  }
  return point;
}
