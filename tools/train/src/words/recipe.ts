import { isContent } from "@ontopic/corpus";
import { isStopWord, type Lexicon, openLexicon } from "@ontopic/lexicon";
import { createTagger } from "@ontopic/text";
import { addScaled, normalise } from "@ontopic/vectors";
import { glossText } from "@ontopic/wsd/training";
import type { Recipe } from "../recipe.js";
import { TEACHER, Teacher } from "../teacher.js";
import { companyOf, topicality } from "./company.js";
import { distil, likeness } from "./distil.js";
import { firstGuess } from "./first-guess.js";
import { excerptsOf } from "./readings.js";
import { centred, lengthOf, mapRows, onPrincipalAxes } from "./rows.js";
import { type Entry, vocabularyOf } from "./vocabulary.js";
import { writeTable } from "./write-table.js";

// These were chosen with rated topics, rated pairs, the topic models' lists and Wikipedia's paragraphs in view.
const [DIMENSIONS, WHITENING, AXES_FROM] = [256, 0.5, 20_000];
/** How much a word's company counts beside its meaning. Less for a word of the glossary, which Wikipedia may use in an older sense. */
const COMPANY_SHARE = { usual: 0.7, described: 0.5 };
/** In paragraphs: a word's company counts half when it was seen in so many. */
const HALF_SEEN = 10;
/** In uses a million: the first guess at a word's weight is a half at this frequency. */
const HALF_WEIGHT = 400;
/** What is left of the weight of a word that only a spelling list vouches for. */
const UNATTESTED = 0.65;
const [MOST_WEIGHT, ARTICLE_CHARACTERS, SHORTEST_PARAGRAPH] = [1.1, 30_000, 100];

/** Reads a text as the product will: by the rows of its content words' lemmas. */
function rowReader(lexicon: Lexicon, entries: readonly Entry[], baseOf: (form: string) => string) {
  const [tag, rows] = [createTagger(lexicon), new Map(entries.map(({ word }, row) => [word, row]))];
  const rowOf = (word: string) => (isStopWord(word) ? undefined : (rows.get(word) ?? rows.get(baseOf(word))));
  return (text: string): number[] => {
    const { tags, lemmas, vocabulary } = tag({ id: "", text });
    const words = new Set(
      Array.from(
        lemmas.filter((_, token) => isContent(tags[token]!)),
        (lemma) => vocabulary[lemma]!,
      ),
    );
    return [...words].flatMap((word) => rowOf(word) ?? word.split(/[_-]/).flatMap((part) => rowOf(part) ?? []));
  };
}

/** Distils the teacher into one vector a word. The first run takes it some ten minutes. */
export const train: Recipe = async ({ data, output, log }) => {
  const [lexicon, teacher] = [await openLexicon(), new Teacher(log)];
  const { wordnet } = lexicon;
  const articles = await data.articles("fitting", Infinity);
  const { entries, baseOf } = await vocabularyOf(lexicon, articles, teacher);
  const rowsOf = rowReader(lexicon, entries, baseOf);
  const lessonsOn = async (texts: string[]) =>
    centred(await teacher.encode(texts)).map((target, i) => ({ rows: rowsOf(texts[i]!), target }));

  const glosses = await lessonsOn(
    Array.from({ length: wordnet.size.synsets }, (_, synset) => glossText(wordnet, synset)),
  );
  const lessons = [...glosses, ...(await lessonsOn(excerptsOf(articles)))];
  const guessed = await firstGuess(
    teacher,
    wordnet,
    entries,
    glosses.map(({ target }) => target),
  );
  const weighed = mapRows(guessed, (row, i) =>
    addScaled(row, row, HALF_WEIGHT / (HALF_WEIGHT + entries[i]!.frequency) - 1),
  );
  const distilled = distil(weighed, lessons);
  log(
    `Mean cosine with the teacher on the texts fitted: ${likeness(weighed, lessons).toFixed(3)}, then ${likeness(distilled, lessons).toFixed(3)}`,
  );

  const meanings = mapRows(distilled, (row, i) => {
    addScaled(normalise(row), guessed[i]!, 1);
    normalise(row);
  });
  const paragraphs = articles
    .flatMap(({ text }) => text.slice(0, ARTICLE_CHARACTERS).split("\n"))
    .filter((line) => line.length > SHORTEST_PARAGRAPH)
    .map(rowsOf);
  const lengths = distilled.map(lengthOf);
  const company = companyOf(
    mapRows(meanings, (row, i) => addScaled(row, row, lengths[i]! - 1)),
    paragraphs,
  );
  const weights = topicality(company, meanings, entries).map((topical, i) => {
    const { frequency, description } = entries[i]!;
    const isAttested = frequency > 0 || description || wordnet.word(entries[i]!.word) !== null;
    return Math.min(MOST_WEIGHT, Math.sqrt(topical * lengths[i]!)) * (isAttested ? 1 : UNATTESTED);
  });
  const rows = mapRows(meanings, (row, i) => {
    const seen = company.paragraphs[i]!;
    const share = COMPANY_SHARE[entries[i]!.description ? "described" : "usual"];
    addScaled(row, normalise(company.means[i]!), (share * seen) / (seen + HALF_SEEN));
    normalise(row);
  });
  const reduced = onPrincipalAxes(rows, rows.slice(0, AXES_FROM), DIMENSIONS, WHITENING);
  await writeTable(
    output("vectors", "words.bin"),
    { name: TEACHER, sha256: await teacher.sha256() },
    entries,
    reduced,
    weights,
  );
  log(`${entries.length} words in ${DIMENSIONS} dimensions`);
};
