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

/** Made by the recipe `segmenter`. */
export interface SegmenterModel {
  /** The weights that find changes of subject, and those that find the sections of a text on one subject. */
  subjects: NamedValues;
  sections: NamedValues;
}

export const textModel = fittedModel<TextModel>(new URL("../data/text-homogeneity.json", import.meta.url));
export const segmenterModel = fittedModel<SegmenterModel>(new URL("../data/segmenter.json", import.meta.url));
