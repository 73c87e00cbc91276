import type { Perceptron, Weights } from "@ontopic/statistics/models";
import { fittedModel } from "@ontopic/vectors";
import type { DomainCentres } from "./content/domains.js";
import type { StrayModel } from "./focus/strays.js";

/** What a model knows of a case, or the weight that it gives to each such thing, by name. */
export type NamedValues = Readonly<Record<string, number>>;

/** Made by the recipe `text-homogeneity`. */
export interface TextModel {
  text: Perceptron;
  sentence: Weights<string>;
  /** The homogeneity of SemCor's texts at each percentile from 0 to 100. */
  percentiles: number[];
}

export const strayModel = fittedModel<StrayModel>(new URL("../data/strays.json", import.meta.url));
export const relevanceModel = fittedModel<Perceptron>(new URL("../data/relevance.json", import.meta.url));
export const domainCentres = fittedModel<DomainCentres>(new URL("../data/domain-centres.json", import.meta.url));
export const textModel = fittedModel<TextModel>(new URL("../data/text-homogeneity.json", import.meta.url));
