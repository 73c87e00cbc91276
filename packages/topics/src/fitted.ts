import type { Perceptron, Weights } from "@ontopic/statistics/models";
import { fittedModel } from "@ontopic/vectors";
import type { DomainCentres } from "./content/domains.js";
import type { Sentences } from "./content/sentences.js";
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

/** A model that was fitted twice: on the word vectors alone, and on sentences that an encoder has read too. */
function bySource<Model>(name: string): (sentences: Sentences) => Model {
  const inFile = (file: string) => fittedModel<Model>(new URL(`../data/${file}.json`, import.meta.url));
  const [plain, encoded] = [inFile(name), inFile(`encoded-${name}`)];
  return ({ document, lexicon }) => (document.vectors ? encoded : plain)(lexicon.wordVectors);
}

export const strayModel = bySource<StrayModel>("strays");
export const relevanceModel = bySource<Perceptron>("relevance");
export const domainCentres = fittedModel<DomainCentres>(new URL("../data/domain-centres.json", import.meta.url));
export const textModel = fittedModel<TextModel>(new URL("../data/text-homogeneity.json", import.meta.url));
