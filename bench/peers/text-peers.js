// Other libraries' sentences and tags, in the shape that ../tagging.js compares. Each is given a paragraph at a time.

/** The offsets of `pieces`, which occur in `text` in this order. */
function locate(text, pieces) {
  let end = 0;
  return pieces.map((piece) => {
    const start = text.indexOf(piece, end);
    if (start >= 0) end = start + piece.length;
    return start;
  });
}

const byParagraph = (analyse) => (text) => {
  const whole = { openings: [] };
  for (const { 0: paragraph, index } of text.matchAll(/.+/g)) {
    const { sentences, words } = analyse(paragraph);
    const openings = locate(paragraph, sentences.map((sentence) => sentence.trim()).filter(Boolean));
    whole.openings.push(...openings.filter((at) => at >= 0).map((at) => index + at));
    if (!words) continue;
    whole.tokens ??= new Map();
    const starts = locate(
      paragraph,
      words.map(({ text }) => text),
    );
    for (const [i, word] of words.entries()) if (starts[i] >= 0) whole.tokens.set(index + starts[i], word);
  }
  return whole;
};

function wink(require) {
  const nlp = require("wink-nlp")(require("wink-eng-lite-web-model"), ["sbd", "pos"]);
  return (paragraph) => {
    const document = nlp.readDoc(paragraph);
    const [texts, tags, lemmas] = ["value", "pos", "lemma"].map((key) => document.tokens().out(nlp.its[key]));
    const posOf = (tag, lemma) => (lemma === "not" ? "ADV" : ({ PROPN: "NOUN", AUX: "VERB" }[tag] ?? tag));
    return {
      sentences: document.sentences().out(),
      words: texts.map((text, i) => ({ text, pos: posOf(tags[i], lemmas[i]), lemma: lemmas[i]?.toLowerCase() })),
    };
  };
}

function compromise(require) {
  const nlp = require("compromise");
  const classes = Object.entries({
    Negative: "ADV",
    Verb: "VERB",
    Adjective: "ADJ",
    Adverb: "ADV",
    Noun: "NOUN",
    Date: "NOUN",
  });
  return (paragraph) => {
    const sentences = nlp(paragraph).compute("root").json();
    const words = sentences.flatMap(({ terms }) => terms).filter(({ text }) => text);
    return {
      sentences: sentences.map(({ text }) => text),
      words: words.map(({ text, tags, root, normal }) => ({
        text,
        pos: classes.find(([tag]) => tags.includes(tag))?.[1],
        lemma: root ?? normal,
      })),
    };
  };
}

/** Without `require`, which loads the libraries, only Node's own. */
export function textPeers(require) {
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  const peers = {
    "Intl.Segmenter": (text) => ({ sentences: Array.from(segmenter.segment(text), ({ segment }) => segment) }),
    ...(require && {
      sbd: (text) => ({ sentences: require("sbd").sentences(text, { preserve_whitespace: true }) }),
      "wink-nlp": wink(require),
      compromise: compromise(require),
    }),
  };
  return Object.fromEntries(Object.entries(peers).map(([name, analyse]) => [name, byParagraph(analyse)]));
}
