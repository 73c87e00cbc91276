import { gammaln } from "simple-statistics";

/** The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22) and Lentz's method. */
function incompleteBeta(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(1 - x, b, a);
  let [fraction, upper, lower] = [1, 1, 0];
  for (let step = 1, change = 0; Math.abs(change - 1) > 1e-15 && step < 10_000; step++) {
    const m = step >> 1;
    const term = ((step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m)) * x) / ((a + step - 1) * (a + step));
    lower = 1 / (1 + term * lower);
    upper = 1 + term / upper;
    change = upper * lower;
    fraction *= change;
  }
  const logBeta = gammaln(a) + gammaln(b) - gammaln(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / (a * fraction);
}

/** The chance that Student's t is further from 0 than `t`. */
export function twoTailedP(t: number, degreesOfFreedom: number): number {
  return incompleteBeta(degreesOfFreedom / (degreesOfFreedom + t * t), degreesOfFreedom / 2, 0.5);
}
