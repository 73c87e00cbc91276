import { type Document, Tag } from "@ontopic/corpus";
import { posIndex, type WordNet } from "@ontopic/lexicon";
import { type FormReader, NEGATED, Tokeniser } from "@ontopic/text/training";

/** A word's tag is null where nobody has given one. */
export type Sentence = { written: string; tag: number | null }[];

/** Raw text has names and unknown compounds word by word, so SemCor's are taken apart. */
export function sentencesOf({ text, starts, ends, tags, sentences }: Document, formOf: FormReader): Sentence[] {
  const writtenAt = (token: number) => text.slice(starts[token], ends[token]);
  return Array.from(sentences.subarray(1), (end, i) => {
    const sentence: Sentence = [];
    for (let token = sentences[i]!; token < end; token++) {
      const [written, tag] = [writtenAt(token), tags[token]!];
      const isNegated = token + 1 < end && /^n['’]?t$/i.test(writtenAt(token + 1));
      const joined = (isNegated && NEGATED.get(written.toLowerCase())) || written.replaceAll(" ", "_");
      const parts = formOf(joined).usualPos < 0 ? joined.split("_").filter(Boolean) : [joined];
      for (const part of parts) {
        const isSure = parts.length === 1 || (tag === Tag.properNoun && !formOf(part).isStopWord);
        sentence.push({ written: part, tag: isSure ? tag : null });
      }
    }
    return sentence;
  });
}

/** WordNet's examples, in which only the word that each illustrates has a tag. Many are commands or bare phrases. */
export function wordNetExamples(wordnet: WordNet, formOf: FormReader): Sentence[] {
  const sentences: Sentence[] = [];
  for (let synset = 0; synset < wordnet.size.synsets; synset++) {
    const tag = posIndex(wordnet.posOf(synset));
    const lemmas = Array.from(wordnet.members(synset), (sense) => wordnet.lemma(wordnet.wordOf(sense)));
    for (const example of wordnet.examples(synset)) {
      const sentence: Sentence = [];
      const tokeniser = new Tokeniser(example, formOf);
      for (let token = tokeniser.next(); token; token = tokeniser.next()) {
        const { form, start, end } = token;
        const isShown = !form.isStopWord && lemmas.includes(form.lemmas[tag]!);
        sentence.push({ written: example.slice(start, end), tag: isShown ? tag : null });
      }
      if (sentence.filter((word) => word.tag !== null).length === 1) sentences.push(sentence);
    }
  }
  return sentences;
}
