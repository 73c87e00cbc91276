import type { Weights } from "@ontopic/statistics/models";
import { fittedModel } from "@ontopic/vectors";

/** What a model knows of a case, or the weight that it gives to each such thing, by name. */
export type NamedValues = Readonly<Record<string, number>>;

/** Three logistic models, made by the recipe `text-homogeneity`. */
export interface TextModel {
  text: Weights<string>;
  sentence: Weights<string>;
  belonging: Weights<string>;
  /** The homogeneity of SemCor's texts at each percentile from 0 to 100. */
  percentiles: number[];
}

export const textModel = fittedModel<TextModel>(new URL("../data/text-homogeneity.json", import.meta.url));
