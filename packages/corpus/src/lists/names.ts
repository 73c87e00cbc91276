/** What cells and headings say, as far as a layout depends on it. Longer text is never a name or a number. */
const LONGEST = 60;
const matches = (shape: RegExp) => (text: string) => text.length <= LONGEST && shape.test(text);

const NUMBER = /^[-+−]?(?:\d+(?:[.,'’ ]\d+)*|[.,]\d+)(?:e[-+]?\d+)? ?%?$/i;
export const isNumber = (text: string): boolean => text.length <= LONGEST && NUMBER.test(text.normalize("NFKC"));
export const isInteger = matches(/^-?\d+$/);
/** What stands for a missing number. */
export const isNoValue = matches(/^(?:n\/?a|nan|null|none|tbd|[-–—?.]+|-?inf(?:inity)?|#[\w/]+[!?]?)?$/i);

/** The sources of patterns for `Topic 3`, `topic_3` or `Cluster #3`: up to the number, and with it captured. */
export const TOPIC_STEM = "(?:topic|cluster|component|theme|factor)(?:[ _.:#]{1,3}|-)?";
export const TOPIC = String.raw`${TOPIC_STEM}(-?\d+)`;
const TOPIC_NAME = RegExp(`^${TOPIC}(?:[ _.](?:top[ _.])?(?:words?|terms?|keywords))?:?$`, "i");
export const isTopicName = matches(TOPIC_NAME);
/** Over a column, a topic may have a letter for a number, or a name after it. */
export const isTopicHeading = (text: string): boolean =>
  isTopicName(text) || /^[Tt]opic (?:[A-Z]$|\d+(?::| -| \() ?\p{L})/u.test(text);
/** How pandas and R name a row. */
export const isRowName = (text: string): boolean => isInteger(text) || isTopicName(text) || /^\[\d+,\]$/.test(text);

/** The names of each kind of column or field, the surest first. */
const NAMES = {
  id: ["topic", "topicid", "topicnum", "topicnumber", "topicno", "cluster", "clusterid", "id", "group", "category"],
  label: ["customname", "name", "label", "topicname", "topiclabel", "title", "theme"],
  list: [
    "words",
    "representation",
    "topicrepresentations",
    "topwords",
    "keywords",
    "terms",
    "topterms",
    "topnwords",
    "topicwords",
    "topickeywords",
    "topkeywords",
    "topics",
  ],
  word: ["word", "term", "token", "keyword", "lemma", "phrase"],
  weight: [
    "beta",
    "weight",
    "probability",
    "prob",
    "score",
    "phi",
    "value",
    "tfidf",
    "ctfidf",
    "freq",
    "frequency",
    "n",
    "count",
  ],
  model: ["model", "k", "numtopics", "run", "time", "timestamp", "class"],
  other: [
    "rank",
    "index",
    "size",
    "year",
    "rating",
    "similarity",
    "coherence",
    "unnamed0",
    "worda",
    "wordb",
    "representativedocs",
  ],
};
type Kind = keyof typeof NAMES;

const plain = (name: string) =>
  name
    .slice(0, LONGEST)
    .toLowerCase()
    .replace(/[\s_.:#-]/g, "");

/** Which of the names is the surest of its kind, or -1. */
export function findName(names: readonly string[], kind: Kind): number {
  const plains = names.map(plain);
  return NAMES[kind].map((name) => plains.indexOf(name)).find((at) => at >= 0) ?? -1;
}

export const isNameOf = (kind: Kind, name: string): boolean => NAMES[kind].includes(plain(name));
export const isKnownName = (name: string): boolean => Object.values(NAMES).flat().includes(plain(name));

/** Where the name that a user typed is, or -1. */
export const findTyped = (names: readonly string[], typed: string): number =>
  names.includes(typed) ? names.indexOf(typed) : names.findIndex((name) => name.toLowerCase() === typed.toLowerCase());

/** `word1` as its stem and number. */
export function numbered(name: string): { stem: string; number: number } | undefined {
  const match = name.length <= LONGEST ? /^(\D*?)((?:^-)?\d+)\]?$/.exec(name) : null;
  return match ? { stem: plain(match[1]!), number: Number(match[2]) } : undefined;
}

export const isWordStem = (stem: string): boolean => /^(?:w|(?:top|key)?(?:word|term)s?|top|token|rank)$/.test(stem);

/** Whether a row is like `word1, word2`, `topic, w0, w1` or `0, 1, 2`: a count under one name. */
export function isNumbered(row: readonly string[]): boolean {
  const counts = row.flatMap((name) => numbered(name) ?? []).filter(({ stem }) => stem !== "unnamed");
  const [first] = counts.sort((a, b) => a.number - b.number);
  if (!first || counts.length < Math.max(2, row.filter(Boolean).length / 2) || first.number > 1) return false;
  // `html, h1, h2, css` is a list.
  const isPlain = isWordStem(first.stem) || row.every((name) => name === "" || numbered(name) || isKnownName(name));
  return isPlain && counts.every(({ stem, number }, i) => stem === first.stem && number === first.number + i);
}
