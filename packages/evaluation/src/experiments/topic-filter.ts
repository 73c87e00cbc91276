import type { Lexicon } from "@ontopic/lexicon";
import type { Exhibit, Table } from "@ontopic/statistics";
import { rulesOf } from "@ontopic/statistics/learners";
import type { Experiment } from "../experiment.js";
import { crossValidate, labelledWords, learnFilter } from "../topic-filter/labelled-words.js";

/** Table 1, by true class and then by the class given: topic words first. */
const PUBLISHED = { accuracy: 0.83, topical: [15017, 5768], other: [4278, 34292], nonTopic: 0.65 } as const;

/** Both lexicons are WordNet 3.0, so their synsets have the same ids. */
function domainAgreement(builtin: Lexicon, fbk: Lexicon): Table {
  const tally = { shared: 0, labelled: 0, theirs: 0, ours: 0, both: 0 };
  for (let synset = 0; synset < fbk.wordnet.size.synsets; synset++) {
    const labels = fbk.domains.of(synset);
    if (labels.length === 0) continue;
    const [theirs, ours] = [fbk.domains.isFactotum(synset), builtin.domains.isFactotum(synset)];
    tally.theirs += Number(theirs);
    tally.ours += Number(ours);
    tally.both += Number(theirs && ours);
    if (theirs) continue;
    tally.labelled++;
    if (!ours && builtin.domains.of(synset).some((label) => labels.includes(label))) tally.shared++;
  }
  const share = (part: number, n: number) => ({ value: part / n, n });
  return {
    kind: "table",
    title: "The built-in domains against FBK's",
    columns: ["Synsets", "Outcome", "Share"],
    rows: [
      ["with a domain in FBK's file", "share a label with the built-in ones", share(tally.shared, tally.labelled)],
      ["factotum in FBK's file", "are factotum in the built-in labels (recall)", share(tally.both, tally.theirs)],
      ["factotum in the built-in labels", "are factotum in FBK's file (precision)", share(tally.both, tally.ours)],
    ],
    digits: 3,
    caption:
      "The built-in labels are model-labelled. Their seeds and one threshold were adjusted after looking at " +
      "disagreements with FBK's, so this is not a held-out figure.",
  };
}

export const topicFilter: Experiment = {
  title: "The topic-word filter",
  description:
    "Can a word's sense be guessed to be topical without knowing which sense it is? Homogeneity paper, Table 1.",
  needs: ["semcor", "wordnet", "wsd"],
  batch: "blocks",
  async run(context) {
    const { data } = context;
    const semcor = await data.semcor();
    const texts = [...semcor, ...(await data.wsdSet("senseval2")), ...(await data.wsdSet("senseval3"))];
    const builtin = await data.goldLexicon();
    const fbk = context.settings.lexicon.domains ? await context.lexicon() : null;
    const lexicons = [...(fbk ? [{ label: "FBK's", lexicon: fbk }] : []), { label: "built-in", lexicon: builtin }];
    const runs = await context.map("Topic filter", "trees", lexicons, ({ label, lexicon }) => {
      const words = labelledWords(lexicon, semcor, texts);
      return { label, n: words.length, tree: learnFilter(words), ...crossValidate(words, context.random()) };
    });
    const exhibits: Exhibit[] = [
      {
        kind: "table",
        title: "Ten-fold cross-validation on the nouns and verbs of SemCor and Senseval",
        columns: ["Domains", "Accuracy", "Non-topic words"],
        rows: runs.map(({ label, n, accuracy, other }) => [
          label,
          { value: accuracy, n, published: PUBLISHED.accuracy },
          { value: (other.topical + other.other) / n, n, published: PUBLISHED.nonTopic },
        ]),
        digits: 3,
        caption:
          "Calling every word non-topic would be right as often as the last column says. The domains define the " +
          "classes too, so each row is a different task. Folds are of tokens, and shares of texts count all of SemCor.",
      },
      {
        kind: "table",
        title: "Confusion matrix",
        columns: ["Domains", "True class", "Called topic", "Called non-topic"],
        rows: [
          ...runs.flatMap(({ label, topical, other }) => [
            [label, "topic", topical.topical, topical.other],
            [label, "non-topic", other.topical, other.other],
          ]),
          ["published", "topic", ...PUBLISHED.topical],
          ["published", "non-topic", ...PUBLISHED.other],
        ],
      },
      {
        kind: "table",
        title: "The tree, a leaf a row",
        columns: ["Domains", "Conditions", "Class"],
        rows: runs.flatMap(({ label, tree }) => rulesOf(tree).map((rule) => [label, ...rule])),
        caption: "The tree that ships is learned from SemCor alone, with the built-in domains.",
      },
    ];
    return fbk ? [...exhibits, domainAgreement(builtin, fbk)] : exhibits;
  },
};
