import { addScaled, dot } from "@ontopic/vectors";
import { paddedCosine } from "../content/runs.js";
import type { Sentences } from "../content/sentences.js";
import type { NamedValues } from "../fitted.js";
import type { Topic } from "./topic.js";

/** The squared mass of a passage that is judged as one: about three sentences. */
const PASSAGE = 20;
/** No longer text or topic was fitted on, in squared mass. */
const [LONGEST_TEXT, LONGEST_TOPIC] = [2000, 150];

/** The cosine with the topic of each passage of the sentences, from the lowest, and their sum. */
function passagesOf(sentences: Sentences, members: readonly number[], { vector }: Topic) {
  const [sum, passage] = [new Float32Array(vector.length), new Float32Array(vector.length)];
  const cosines: number[] = [];
  let left = members.reduce((total, sentence) => total + sentences.masses[sentence]! ** 2, 0);
  for (let place = 0, content = 0; place < members.length; place++) {
    addScaled(passage, sentences.vector(members[place]!), 1);
    content += sentences.masses[members[place]!]! ** 2;
    if (place < members.length - 1 && (content < PASSAGE || left - content < PASSAGE / 2)) continue;
    cosines.push(paddedCosine(dot(passage, vector), dot(passage, passage), 1));
    addScaled(sum, passage, 1);
    passage.fill(0);
    left -= content;
    content = 0;
  }
  return { sum, cosines: cosines.sort((a, b) => a - b) };
}

/** The grounds for thinking that some sentences, one at least, are about the topic. */
export function relevanceEvidence(sentences: Sentences, members: readonly number[], topic: Topic): NamedValues {
  const { starts, stems, masses, terms, tokens } = sentences;
  const uses = new Map<number, number>();
  let [mass, content, count, best, echoed, mostShared] = [0, 0, 0, 0, 0, 0];
  const rare = { square: 0, across: 0, covered: 0 };
  for (const sentence of members) {
    let shared = 0;
    for (let use = starts[sentence]!; use < starts[sentence + 1]!; use++) {
      const before = uses.get(stems[use]!) ?? 0;
      uses.set(stems[use]!, before + 1);
      rare.square += (2 * before + 1) * terms.rarity(tokens[use]!) ** 2;
      shared += topic.stems.get(stems[use]!)?.content ?? 0;
    }
    mostShared = Math.max(mostShared, shared);
    const own = masses[sentence]!;
    mass += own;
    content += own ** 2;
    count += starts[sentence + 1]! - starts[sentence]!;
    echoed += own * Math.sqrt(shared / topic.content);
    best = Math.max(best, paddedCosine(dot(sentences.vector(sentence), topic.vector), own ** 2, 1));
  }
  let [covered, repeated, names, strongest] = [0, 0, 0, 0];
  for (const [number, times] of uses) {
    const stem = topic.stems.get(number);
    if (!stem) continue;
    rare.across += times * stem.rarity ** 2;
    rare.covered += stem.rarity ** 2;
    covered += stem.content;
    repeated += (stem.content * (times - 1)) / (times + 1);
    if (stem.isName) names += stem.content;
    strongest = Math.max(strongest, Math.min(1.2, stem.content) * Math.sqrt(times / members.length));
  }
  const { sum, cosines } = passagesOf(sentences, members, topic);
  const square = dot(sum, sum);
  const at = (share: number) => cosines[Math.round(share * (cosines.length - 1))]!;
  return {
    cosine: paddedCosine(dot(sum, topic.vector), square, 1),
    bestPart: Math.max(...topic.parts.map((part) => paddedCosine(dot(sum, part), square, 1))),
    mean: dot(sum, topic.vector) / mass,
    best,
    low: at(0.15),
    middle: at(0.5),
    high: at(0.85),
    tight: Math.sqrt(square) / mass,
    covered: Math.sqrt(covered / topic.content),
    repeated: Math.sqrt(repeated / topic.content),
    shared: Math.log1p(Math.min(covered, LONGEST_TOPIC)),
    echoed: echoed / mass,
    strongest,
    bestCovered: mostShared / topic.content,
    rareCovered: rare.covered / topic.rareSquare,
    rareCosine: Math.sqrt(paddedCosine(rare.across, rare.square, topic.rareSquare)),
    names: Math.sqrt(names / topic.content),
    namesMissed: Math.sqrt(Math.max(0, topic.names - names) / topic.content),
    size: Math.log1p(Math.min(content, LONGEST_TEXT)),
    wordWeight: content / count,
    topicSize: Math.log1p(Math.min(topic.content, LONGEST_TOPIC)),
    topicWordWeight: Math.min(1.5, topic.content / topic.stemCount),
    topicTight: topic.tight,
    ...(sentences.document.vectors && {
      isForeign: Number(sentences.document.isForeign ?? false),
      isQuestion: Number(topic.isQuestion),
    }),
  };
}
