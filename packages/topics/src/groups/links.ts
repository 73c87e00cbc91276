import { logistic, type Weights, weigh } from "@ontopic/statistics/models";
import type { GroupEvidence, LinkEvidence } from "./evidence.js";

/** How strongly each two members of a group are linked, from 0 to 1. */
export class Links {
  /** Row by row, with 0 on the diagonal. */
  private readonly values: Float64Array;
  readonly all: readonly number[];

  constructor(
    readonly size: number,
    evidence: GroupEvidence,
    weights: Weights<keyof LinkEvidence>,
  ) {
    this.values = new Float64Array(size * size);
    this.all = Array.from({ length: size }, (_, i) => i);
    for (let i = 1; i < size; i++) {
      for (let j = 0; j < i; j++)
        this.values[i * size + j] = this.values[j * size + i] = logistic(weigh(weights, evidence(i, j)));
    }
  }

  /** 0 for a member with itself. */
  of(i: number, j: number): number {
    return this.values[i * this.size + j]!;
  }

  /** The sum of a member's links with `others`. */
  sum(i: number, others: readonly number[]): number {
    let sum = 0;
    for (let at = 0; at < others.length; at++) sum += this.values[i * this.size + others[at]!]!;
    return sum;
  }

  /** Each of `members`' mean link with the others. */
  fits(members = this.all): number[] {
    return members.map((i) => this.sum(i, members) / (members.length - 1));
  }

  /** The mean link among `members`. */
  cohesion(members = this.all): number {
    return this.fits(members).reduce((sum, fit) => sum + fit, 0) / members.length;
  }
}
