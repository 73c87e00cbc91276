import { type Document, offsets, rawText } from "@ontopic/corpus";
import { auc, type Cell, quantile, type Table } from "@ontopic/statistics";
import { createTagger } from "@ontopic/text";
import { encodeDocument, encodeTopic, Relevance, textFocus } from "@ontopic/topics";
import { Boundaries, Sentences, spansFrom } from "@ontopic/topics/research";
import { addScaled, dot, normalise } from "@ontopic/vectors";
import { type AskedParagraph, readXquad } from "../data/xquad.js";
import type { Experiment } from "../experiment.js";
import { average, meanCosine } from "../figures.js";
import { another, compose, excerpt, type Line, linesOf, planted, proseOf, textOf } from "../focus/lines.js";
import { loadShelves, type Titled } from "../focus/shelves.js";
import { readGenres } from "../sections/genres.js";
import { type SectionedText, testSets } from "../sections/test-sets.js";
import { pk } from "../topics/segment-errors.js";
import { type Bench, column, inTurn } from "./encoder-bench.js";
import { englishListRows, keywordRows } from "./encoder-lists.js";
import { outcomeOf } from "./sections.js";

/** An encoder is slow, so the samples are small: so many articles, of so many sentences at most. */
const [ARTICLES, SENTENCES, SECTIONED_ARTICLES] = [240, 40, 60];
const [GUESTS, PASSAGE, JOINED] = [[1, 3, 6], 4, 4];
/** Of each length in each article. They cost no more encoding. */
const PLANTINGS = 4;
const LANGUAGES = { en: "English", de: "German", es: "Spanish" } as const;

const encoded = ({ lexicon, encoder }: Bench, document: Document) => encodeDocument(lexicon, document, encoder);

function centreOf(vectors: readonly Float32Array[]): Float32Array {
  const sum = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) addScaled(sum, vector, 1);
  return normalise(sum);
}

/** The AUC of relevance without and with the encoder, and of its cosine between the topic and the whole passage. */
async function topicCells(
  bench: Bench,
  contrasts: { topic: string; own: Document; other: Document }[],
): Promise<Cell[]> {
  const { lexicon, tag, encoder } = bench;
  async function scores(text: string, document: Document) {
    const [topic, read] = [tag({ id: "topic", text }), await encoded(bench, document)];
    const [asked, whole] = await encoder.encode([text, document.text.trim()]);
    return [
      new Relevance(textFocus(lexicon, document), topic).of(),
      new Relevance(textFocus(lexicon, read), await encodeTopic(topic, read, encoder)).of(),
      dot(asked!, whole!),
    ];
  }
  const own = await inTurn(contrasts, ({ topic, own }) => scores(topic, own));
  const other = await inTurn(contrasts, ({ topic, other }) => scores(topic, other));
  return [0, 1, 2].map((method) => aucOf(column(own, method), column(other, method)));
}

/** No judgement counts as no lead either way. Null if most are not judged. */
function aucOf(high: (number | null)[], low: (number | null)[]): Cell {
  if (2 * high.filter((score) => score === null).length > high.length) return null;
  const judged = (scores: (number | null)[]) => scores.map((score) => score ?? 0.5);
  return { value: auc(judged(high), judged(low)), n: high.length };
}

export async function topicRows(bench: Bench, articles: readonly Titled[]): Promise<Cell[][]> {
  const late = ({ lines }: Titled) => compose(proseOf(lines).slice(0, SENTENCES).slice(-PASSAGE));
  const topics = {
    "First sentence": ({ lines }: Titled) => textOf(proseOf(lines)[0]!),
    Title: ({ title }: Titled) => title,
  };
  return inTurn(Object.entries(topics), async ([name, topicOf]) => {
    const contrasts = articles.map((article) => ({
      topic: topicOf(article),
      own: late(article),
      other: late(another(articles, article, bench.random)),
    }));
    return [`${name}: a later passage, or another article's; AUC`, ...(await topicCells(bench, contrasts))];
  });
}

/** The run of `length` sentences that has the lowest cosine with the rest. */
function weakest({ vectors = [] }: Document, length: number) {
  const runs = vectors.slice(length - 1).map((_, first) => ({
    named: Array.from({ length }, (_, place) => first + place),
    cosine: dot(centreOf(vectors.slice(first, first + length)), centreOf(vectors.toSpliced(first, length))),
  }));
  return runs.sort((a, b) => a.cosine - b.cosine)[0] ?? { named: [], cosine: 1 };
}

export async function strayRows(bench: Bench, articles: readonly Titled[]): Promise<Cell[][]> {
  const { lexicon, random } = bench;
  const hosts = articles.map(({ lines }) => proseOf(lines).slice(0, SENTENCES));
  async function judge(lines: Line[]) {
    const [plain, read] = [compose(lines), await encoded(bench, compose(lines))];
    const named = [plain, read].map((document) => textFocus(lexicon, document).offTopic());
    return { lines, read, named: named.map((all) => all.map(({ sentence }) => sentence)) };
  }
  const clean = await inTurn(hosts, judge);
  const alarms = [0, 1].map((method) => average(clean.map(({ named }) => Number(named[method]!.length > 0))));
  const found = await inTurn(GUESTS, async (length) => {
    const guest = (host: Line[]) => excerpt(another(hosts, host, random), length, random);
    const trials = await inTurn(
      hosts.flatMap((host) => new Array<Line[]>(PLANTINGS).fill(host)),
      (host) => judge(planted(host, guest(host), "unmarked", random)),
    );
    const threshold = quantile(
      clean.map(({ read }) => weakest(read, length).cosine),
      alarms[1]!.value!,
    );
    const hits = trials.map(({ lines, read, named }) => {
      const run = weakest(read, length);
      return [...named, run.cosine < threshold ? run.named : []].map((sentences) =>
        Number(2 * sentences.filter((sentence) => lines[sentence]!.planted).length >= length),
      );
    });
    const share = (method: number) => average(hits.map((hit) => hit[method]!));
    return [`A stray passage of ${length}: at least half named`, ...[0, 1, 2].map(share)];
  });
  return [["Clean articles flagged", ...alarms, alarms[1]!], ...found];
}

export async function sectionRows(bench: Bench, sets: [string, SectionedText[]][]): Promise<Cell[][]> {
  return inTurn(sets, async ([name, texts]) => {
    const errors = await inTurn(texts, async (text) =>
      [text.document, await encoded(bench, text.document)].map((document) => {
        const cuts = new Boundaries(new Sentences(bench.lexicon, document)).cuts();
        const { reference, found } = outcomeOf(
          text,
          cuts.map(({ sentence }) => sentence),
        );
        return pk(reference, found);
      }),
    );
    const mean = (method: number) => average(errors.map((both) => both[method]!));
    return [`${name}: Pk`, mean(0), mean(1), null];
  });
}

export async function xquadRows(bench: Bench, articles: AskedParagraph[][]): Promise<Cell[][]> {
  const { lexicon, tag, random } = bench;
  const read = async (text: string) => tag(await rawText("text", text));
  async function both(text: string) {
    const plain = await read(text);
    return [plain, await encoded(bench, plain)] as const;
  }
  // By article and paragraph, the texts of the sentences.
  const cut = await inTurn(articles, (article) =>
    inTurn(article, async ({ text }) => linesOf((await both(text))[1]).map(textOf)),
  );

  async function homogeneities(sentences: string[]) {
    const documents = await both(sentences.join(" "));
    return [
      ...documents.map((document) => textFocus(lexicon, document).homogeneity()),
      meanCosine(documents[1].vectors ?? []),
    ];
  }
  const passages = cut.flatMap((article) =>
    article.filter(({ length }) => length >= PASSAGE).map((own) => ({ article, own: own.slice(0, PASSAGE) })),
  );
  const intact = await inTurn(passages, ({ own }) => homogeneities(own));
  const spliced = await inTurn(passages, ({ article, own }) => {
    const other = random.pick(passages.filter((passage) => passage.article !== article)).own;
    return homogeneities([...own.slice(0, PASSAGE / 2), ...other.slice(PASSAGE / 2)]);
  });

  const errors = await inTurn(cut, async (first) => {
    const others = random.sample(
      cut.filter((article) => article !== first),
      JOINED - 1,
    );
    const texts = [first, ...others].map((article) => article.flat().join(" "));
    const starts = texts.map((_, place) => texts.slice(0, place).reduce((sum, text) => sum + text.length + 1, 0));
    return (await both(texts.join(" "))).map((document) => {
      const focus = textFocus(lexicon, document);
      const ends = linesOf(document).map(
        ({ sentence }) => offsets(document, { first: sentence, end: sentence + 1 }).end,
      );
      const reference = spansFrom(
        starts.map((start) => ends.findIndex((end) => end > start)),
        ends.length,
      );
      const cuts = new Boundaries(focus.sentences, { isReadable: !focus.unscorable }).cuts();
      return pk(
        reference,
        spansFrom(
          cuts.map(({ sentence }) => sentence),
          ends.length,
        ),
      );
    });
  });

  const questions = await inTurn(
    articles.flatMap((article) => article.map((paragraph) => ({ article, paragraph }))),
    async ({ article, paragraph }) => ({
      topic: paragraph.questions[0]!,
      own: await read(paragraph.text),
      other: await read(another(article, paragraph, random).text),
    }),
  );
  return [
    [
      "Intact against spliced, AUC",
      ...[0, 1, 2].map((method) => aucOf(column(intact, method), column(spliced, method))),
    ],
    ["Articles joined, Pk", ...[0, 1].map((method) => average(column(errors, method))), null],
    ["Question: its paragraph, or another of the article; AUC", ...(await topicCells(bench, questions))],
  ];
}

export const encoder: Experiment = {
  title: "With an encoder",
  description: "What does the model that --encoder names add, in English and in other languages?",
  needs: ["wikipedia", "semcor", "manual", "meetings", "chats", "clinical", "xquad", "coherence"],
  encodes: true,
  async run(context): Promise<Table[]> {
    const { lexicon, shelves } = await context.shared(loadShelves);
    const bench = { lexicon, tag: createTagger(lexicon), encoder: await context.encoder(), random: context.random() };
    const articles = shelves.articles.slice(0, ARTICLES);
    const sets = await testSets(bench.tag, await readGenres(context.data, "testing", SECTIONED_ARTICLES), bench.random);
    const table = (title: string, rows: Cell[][], caption: string): Table => ({
      kind: "table",
      title,
      columns: ["Task", "Default", "With the encoder", "Its plain cosine"],
      rows,
      digits: 3,
      caption,
    });
    const english = table(
      `English, with ${bench.encoder.name.split(/[/\\]/).findLast(Boolean)}`,
      [
        ...(await strayRows(bench, articles)),
        ...(await topicRows(bench, articles)),
        ...(await sectionRows(
          bench,
          sets.filter(([name]) => /^(Wikipedia|Chats)/.test(name)),
        )),
      ],
      `No weight was fitted on these texts. Strays and topics use their first ${SENTENCES} sentences. The plain cosine ` +
        "is told the passage's length, and its threshold is set on these articles. Of English, segment encodes only short " +
        "dialogues: the rows on Wikipedia show why.",
    );
    const languages = (await bench.encoder.isMultilingual()) ? (["en", "de", "es"] as const) : (["en"] as const);
    const xquad = await context.map("Reading XQuAD", "languages", languages, async (language) => {
      const texts = await readXquad(context.data, language);
      const rows = [...(await xquadRows(bench, texts)), ...(await keywordRows(bench, texts))];
      return rows.map(([task, ...cells]) => [`${LANGUAGES[language]}. ${task}`, ...cells]);
    });
    const lists = table(
      "English word lists, if the encoder read them",
      await englishListRows(bench, await context.data.ratedTopics()),
      "In use, English lists keep the default. It was fitted on all the rated topics, and the encoder's weights on the half that is not used here. A list without a score counts as 0.",
    );
    const caption =
      `A passage is ${PASSAGE} sentences of a paragraph, and a spliced one has half of them from another article. ` +
      `${JOINED} articles are joined with no line break. No weight was fitted on XQuAD, but a few settings for foreign lists and segments were chosen on every other article.`;
    return [english, lists, table("XQuAD", xquad.flat(), caption)];
  },
};
