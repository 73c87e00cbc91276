import type { Topics } from "@ontopic/topics";
import type { Command, Results } from "./commands.js";
import type { Cell } from "./csv.js";

export type Row = Record<string, Cell>;

const list = (items: readonly string[]) => items.join(", ");
const about = ({ domains, words }: Topics) => ({ topic_domains: list(domains), topic_words: list(words) });

const ROWS: { [Name in Command]: (result: Results[Name]) => Iterable<Row> } = {
  score: ({ id, homogeneity, percentile, relevance, measures, topics, blocks, notes }) => [
    {
      id,
      homogeneity,
      percentile,
      ...(relevance !== undefined && { relevance }),
      ...measures,
      blocks: blocks.length,
      ...about(topics),
      notes: notes.join(" "),
    },
  ],
  group: ({ id, words, homogeneity, measures, outlier, missing, notes, label, parts }) => [
    {
      id,
      words: list(words),
      homogeneity,
      ...measures,
      outlier,
      missing: list(missing),
      notes: notes.join(" "),
      label,
      parts: parts.map(list).join(" | "),
    },
  ],
  topics: ({ id, quality, homogeneity, diversity, measures, topics }) =>
    topics.map((topic) => ({
      model: id,
      model_quality: quality,
      model_homogeneity: homogeneity,
      model_diversity: diversity,
      ...Object.fromEntries(Object.entries(measures).map(([name, value]) => [`model_${name}`, value])),
      ...[...ROWS.group(topic)][0],
      duplicateOf: topic.duplicateOf,
    })),
  similarity: ({ a, b, measures, notes }) => [{ a, b, ...measures, notes: notes.join(" ") }],
  *wsd({ id, tokens }) {
    for (const { start, end, text, lemma, pos, sense, gloss, confidence, procedure = null } of tokens) {
      yield { id, start, end, text, lemma, pos, sense, gloss, confidence, procedure };
    }
  },
  segment: ({ id, segments }) =>
    segments.map(({ start, end, firstSentence, homogeneity, topics, headings, startTime, endTime, text }) => ({
      id,
      start,
      end,
      firstSentence,
      homogeneity,
      ...about(topics),
      headings: headings.join(" > "),
      startTime: startTime ?? null,
      endTime: endTime ?? null,
      text,
    })),
  count: ({ words, count, total }) => [{ words: list(words), count, total }],
};

/** A result as flat rows with the same keys: one a token for `wsd`, one a segment or a topic, else just one. */
export const rowsOf = <Name extends Command>(command: Name, result: Results[Name]): Iterable<Row> =>
  ROWS[command](result);
