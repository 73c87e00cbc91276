import type { Random } from "@ontopic/core";
import type { Document, Span } from "@ontopic/corpus";
import type { Table } from "@ontopic/statistics";
import { auc, quantile } from "@ontopic/statistics";
import { textFocus } from "@ontopic/topics";
import { readRetrieval } from "../data/retrieval.js";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";
import { type Baseline, plainVectors, tfIdf } from "../focus/baselines.js";
import { another, compose, excerpt, type Line, linesOf, planted, proseOf } from "../focus/lines.js";
import { loadShelves } from "../focus/shelves.js";

/** In sentences. */
const LENGTHS = [1, 3, 6, 15];
const COLUMNS = ["Clean texts flagged", ...LENGTHS.map((length) => `${length} planted`)];
/** The baselines' thresholds are set, on the texts that they are tested on, to flag this share of the clean ones. */
const FALSE_ALARMS = 0.1;
/** In sentences: the pieces in which a corpus is read. */
const PIECE = 40;

interface Trial {
  document: Document;
  guest: Span;
  host: number;
}

/** The clean texts, and for each length those with a passage in them. A host has at least twice its guest's sentences. */
function trialsOf(hosts: readonly Line[][], guests: readonly Line[][], how: "unmarked" | "apart", random: Random) {
  const plant = (length: number) =>
    hosts.flatMap((host, index): Trial[] => {
      const guest = excerpt(proseOf(another(guests, host, random)), length, random);
      if (host.length < 2 * length || guest.length < length) return [];
      const lines = planted(host, guest, how, random);
      const first = lines.findIndex((line) => line.planted);
      return [{ document: compose(lines), guest: { first, end: first + length }, host: index }];
    });
  return { clean: hosts.map((host) => compose(host)), planted: LENGTHS.map(plant) };
}
type Trials = ReturnType<typeof trialsOf>;

const isFound = (named: readonly number[], { first, end }: Span) =>
  Number(2 * named.filter((sentence) => sentence >= first && sentence < end).length >= end - first);

function baselineRow(baseline: Baseline, { clean, planted }: Trials) {
  const texts = clean.map(baseline);
  const found = LENGTHS.map((length, i) => {
    const threshold = quantile(
      texts.map((text) => Math.min(1, text.weakest(length).cosine)),
      FALSE_ALARMS,
    );
    return average(
      planted[i]!.map(({ document, guest }) => {
        const { first, cosine } = baseline(document).weakest(length);
        return isFound(cosine < threshold ? Array.from({ length }, (_, place) => first + place) : [], guest);
      }),
    );
  });
  return [FALSE_ALARMS, ...found];
}

export const strayPassages: Experiment = {
  title: "Stray passages",
  description:
    "Is a passage of another text named when it is planted in a whole document, and is a clean one left alone?",
  needs: ["wikipedia", "semcor", "manual", "meetings", "chats", "retrieval"],
  batch: "focus",
  async run(context): Promise<Table[]> {
    const { lexicon, tag, shelves } = await context.shared(loadShelves);
    const random = context.random();
    const judge = (document: Document) => {
      const focus = textFocus(lexicon, document);
      return { named: focus.offTopic().map(({ sentence }) => sentence), homogeneity: focus.homogeneity() ?? 0 };
    };
    const study = ({ clean, planted }: Trials) => {
      const [before, after] = [
        clean.map(judge),
        planted.map((trials) => trials.map((trial) => ({ ...trial, ...judge(trial.document) }))),
      ];
      const row = [
        average(before.map(({ named }) => Number(named.length > 0))),
        ...after.map((trials) => average(trials.map(({ named, guest }) => isFound(named, guest)))),
      ];
      return { before, after, row };
    };
    const linesIn = (texts: { lines: Line[] }[]) => texts.map(({ lines }) => lines);
    const [articles, books] = [linesIn(shelves.articles), linesIn(shelves.books)];
    const prose = articles.map(proseOf);
    const main = trialsOf(prose, prose, "unmarked", random);
    const { before, after, row } = study(main);
    const pieces = (await readRetrieval(context.data)).flatMap(({ id, text }) => {
      if (id !== "pubmed" && id !== "state_of_the_union") return [];
      const lines = linesOf(tag({ id, text }));
      return [
        [
          id === "pubmed" ? "Medical papers" : "A speech",
          Array.from({ length: Math.floor(lines.length / PIECE) }, (_, i) => lines.slice(i * PIECE, (i + 1) * PIECE)),
        ] as const,
      ];
    });
    const genres = [
      ["Wikipedia, with headings and lists", articles, articles, "unmarked"],
      ["Wikipedia, planted as paragraphs", prose, prose, "apart"],
      ["News, essays and fiction", books, books, "unmarked"],
      ["Manual", linesIn(shelves.pages), prose, "unmarked"],
      ["Items of meetings", linesIn(shelves.meetings.flat()), prose, "unmarked"],
      ["Chats", linesIn(shelves.chats), prose, "unmarked"],
      ...pieces.map(([name, hosts]) => [`${name} (never fitted on)`, hosts, prose, "unmarked"] as const),
    ] as const;
    return [
      {
        kind: "table",
        title: "Sentences of another article, unmarked in a whole article: at least half named",
        columns: ["Method", ...COLUMNS],
        rows: [
          ["offTopic", ...row],
          ["Weakest span by TF-IDF", ...baselineRow(tfIdf(main.clean), main)],
          ["Weakest span by plain cosine", ...baselineRow(plainVectors(lexicon), main)],
        ],
        caption:
          "The prose of articles that no model has seen. The baselines are told the passage's length, and their thresholds are set on these very articles.",
      },
      {
        kind: "table",
        title: "The same in other genres and layouts",
        columns: ["Texts", ...COLUMNS],
        rows: await context.map("Stray passages", "genres", genres, ([name, hosts, guests, how]) => [
          name,
          ...study(trialsOf(hosts, guests, how, random)).row,
        ]),
        caption: "Guests come from Wikipedia, except in news, essays and fiction, where they come from one another.",
      },
      {
        kind: "table",
        title: "What a planted passage does to an article",
        columns: [
          "Planted sentences",
          "Named sentences that were planted",
          "Fall in homogeneity",
          "Clean against planted, AUC",
        ],
        rows: after.map((trials, i) => [
          LENGTHS[i]!,
          average(
            trials.flatMap(({ named, guest }) =>
              named.map((sentence) => Number(sentence >= guest.first && sentence < guest.end)),
            ),
          ),
          average(trials.map(({ host, homogeneity }) => before[host]!.homogeneity - homogeneity)),
          auc(
            before.map(({ homogeneity }) => homogeneity),
            trials.map(({ homogeneity }) => homogeneity),
          ),
        ]),
      },
    ];
  },
};
