import type { Document } from "@ontopic/corpus";
import { auc, quantile, type Table } from "@ontopic/statistics";
import { Relevance, textFocus } from "@ontopic/topics";
import { readXquad } from "../data/xquad.js";
import type { Experiment } from "../experiment.js";
import { average } from "../figures.js";
import { plainVectors, tfIdf } from "../focus/baselines.js";
import { another, compose, excerpt, type Line, planted, proseOf, textOf } from "../focus/lines.js";
import { loadShelves, type Titled } from "../focus/shelves.js";

/** In sentences: a passage, and the opening that stands for a long prompt. */
const [PASSAGE, PROMPT] = [4, 6];

interface Contrast {
  topic: string;
  own: Document;
  other: Document;
}

export const givenTopic: Experiment = {
  title: "A given topic",
  description: "Does relevance tell a text on a title, question or prompt from one that is not, on one scale for all?",
  needs: ["wikipedia", "semcor", "manual", "meetings", "chats", "xquad"],
  batch: "focus",
  async run(context): Promise<Table[]> {
    const { lexicon, tag, shelves } = await context.shared(loadShelves);
    const [{ articles, meetings }, random] = [shelves, context.random()];
    const read = (text: string) => tag({ id: "text", text });
    const relevance = (topic: string, document: Document) => new Relevance(textFocus(lexicon, document), read(topic));

    const prose = ({ lines }: Titled) => proseOf(lines);
    const late = (lines: Line[]) =>
      excerpt(lines.slice(Math.max(PROMPT, Math.floor((2 * lines.length) / 3))), PASSAGE, random);
    const opening = (count: number) => (article: Titled) => prose(article).slice(0, count).map(textOf).join(" ");
    const ofArticles = (topicOf: (article: Titled) => string, take = late) =>
      articles.map((article) => ({
        topic: topicOf(article),
        own: compose(take(prose(article))),
        other: compose(take(prose(another(articles, article, random)))),
      }));
    const ofItems = (rivals: (meeting: Titled[]) => Titled[]) =>
      meetings.flatMap((meeting) =>
        (meeting.length > 1 ? meeting : []).map((item) => ({
          topic: item.title,
          own: compose(item.lines),
          other: compose(another(rivals(meeting), item, random).lines),
        })),
      );
    const asked = (await readXquad(context.data)).map((paragraphs) =>
      paragraphs.map(({ text, questions }) => ({ document: read(text), questions })),
    );
    const ofQuestions = (rivals: (article: (typeof asked)[number]) => (typeof asked)[number]) =>
      asked.flatMap((article) =>
        article.flatMap((paragraph) =>
          paragraph.questions.map((topic) => ({
            topic,
            own: paragraph.document,
            other: another(rivals(article), paragraph, random).document,
          })),
        ),
      );
    const tasks: [string, Contrast[]][] = [
      ["First sentence: a late passage, or another article's", ofArticles(opening(1))],
      ["Title: the same", ofArticles(({ title }) => title)],
      ["First six sentences: the same", ofArticles(opening(PROMPT))],
      [
        "Title: the whole article, or another",
        ofArticles(
          ({ title }) => title,
          (lines) => lines,
        ),
      ],
      [
        "Agenda item: its talk, or another meeting's",
        ofItems((meeting) => meetings.filter((other) => other !== meeting).flat()),
      ],
      ["Agenda item: its talk, or another item's of the meeting", ofItems((meeting) => meeting)],
      ["Question: its paragraph, or another article's", ofQuestions((article) => another(asked, article, random))],
      ["Question: its paragraph, or another of the article", ofQuestions((article) => article)],
    ];
    const studied = await context.map("Relevance", "tasks", tasks, ([name, contrasts]) => {
      const sides = (score: (topic: string, document: Document) => number) =>
        (["own", "other"] as const).map((side) =>
          contrasts.map((contrast) => score(contrast.topic, contrast[side])),
        ) as [number[], number[]];
      const baselines = [tfIdf([...new Set(contrasts.map(({ own }) => own))]), plainVectors(lexicon)].map((baseline) =>
        sides((topic, document) => baseline(read(topic)).cosineWith(baseline(document))),
      );
      // No judgement counts as no lead either way.
      const ours = sides((topic, document) => relevance(topic, document).of() ?? 0.5);
      return { name, ours, baselines };
    });

    const named = (topicOf: (article: Titled) => string, linesFor: (article: Titled) => Line[]) =>
      articles.flatMap((article) => {
        const lines = linesFor(article);
        const strays = relevance(topicOf(article), compose(lines)).strays();
        return lines.map((line, sentence) => ({
          planted: line.planted,
          isNamed: Number(strays.some(({ first, end }) => sentence >= first && sentence < end)),
        }));
      });
    const withGuest = (article: Titled) =>
      planted(prose(article), excerpt(prose(another(articles, article, random)), 3, random), "unmarked", random);
    const offTopicRow = (name: string, topicOf: (article: Titled) => string) => {
      const mixed = named(topicOf, withGuest);
      const share = (sentences: typeof mixed) => average(sentences.map(({ isNamed }) => isNamed));
      const wrong = named(topicOf, (article) => prose(another(articles, article, random)));
      return [
        name,
        share(mixed.filter((line) => !line.planted)),
        share(mixed.filter((line) => line.planted)),
        share(wrong),
      ];
    };
    return [
      {
        kind: "table",
        title: "A topic against its own text or another, AUC",
        columns: ["Topic and texts", "relevance", "TF-IDF", "Plain cosine"],
        rows: studied.map(({ name, ours, baselines }) => [
          name,
          ...[ours, ...baselines].map(([own, other]) => ({ value: auc(own, other), n: own.length })),
        ]),
        digits: 3,
        caption: `A late passage is ${PASSAGE} sentences of an article's last third. No model was fitted on these articles and meetings, nor on any of XQuAD's questions.`,
      },
      {
        kind: "table",
        title: "The scale of relevance",
        columns: ["Topic and texts", "Median, own", "Median, other", "Own at 0.5 or more", "Other at 0.5 or more"],
        rows: studied.map(({ name, ours }) => [
          name,
          ...ours.map((scores) => quantile(scores, 0.5)),
          ...ours.map((scores) => average(scores.map((score) => Number(score >= 0.5)))),
        ]),
      },
      {
        kind: "table",
        title: "Share of sentences named as off a given topic",
        columns: ["Topic", "The article's own", "Three planted in it", "Another article's"],
        rows: [offTopicRow("Title", ({ title }) => title), offTopicRow("First sentence", opening(1))],
        digits: 3,
      },
    ];
  },
};
