export interface DataSet {
  /** Its folder inside the data folder. */
  path: string;
  description: string;
  credit: string;
  licence: string;
}

const nltk = (name: string) => `nltk_data/corpora/${name}`;

export const DATA_SETS = {
  semcor: {
    path: nltk("semcor"),
    description: "SemCor 3.0",
    credit: "Princeton University; Rada Mihalcea",
    licence: "Princeton licence",
  },
  wordnet: {
    path: nltk("wordnet"),
    description: "WordNet 3.0",
    credit: "Princeton University",
    licence: "Princeton licence",
  },
  "wordnet-ic": {
    path: nltk("wordnet_ic"),
    description: "Information content from the BNC",
    credit: "Ted Pedersen",
    licence: "none stated",
  },
  "wn-domains": { path: "wn-domains", description: "WordNet Domains 3.2", credit: "FBK", licence: "CC BY 3.0" },
  cili: {
    path: "cili",
    description: "Maps between WordNet versions",
    credit: "Global WordNet Association",
    licence: "CC BY 4.0",
  },
  wsd: {
    path: "wsd",
    description: "Senseval-2, Senseval-3 and SemEval-2007",
    credit: "The task organisers; Raganato, Camacho-Collados and Navigli (2017)",
    licence: "research use",
  },
  "word-pairs": {
    path: "word-pairs",
    description: "RG-65, MC-30 and WS-353",
    credit: "Rubenstein and Goodenough (1965); Miller and Charles (1991); Finkelstein and others (2002)",
    licence: "research use",
  },
  coherence: { path: "coherence", description: "600 rated topics", credit: "Lau and Baldwin (2016)", licence: "MIT" },
  choi: {
    path: "segmentation/choi",
    description: "700 spliced documents",
    credit: "Choi (2000)",
    licence: "research use",
  },
  clinical: {
    path: "segmentation/clinical",
    description: "227 chapters of a medical textbook",
    credit: "Eisenstein and Barzilay (2008)",
    licence: "research use",
  },
  wikipedia: {
    path: "wikipedia",
    description: "6,514 articles, 103 MB",
    credit: "Wikipedia's contributors",
    licence: "CC BY-SA",
  },
  meetings: {
    path: "meetings",
    description: "QMSum's meetings, with their topics",
    credit: "Zhong and others (2021)",
    licence: "MIT",
  },
  chats: {
    path: "chats",
    description: "TIAGE's chats, with their shifts of topic",
    credit: "Xie and others (2021)",
    licence: "MIT",
  },
  manual: { path: "manual", description: "The Rust Programming Language", credit: "The Rust project", licence: "MIT" },
  stackoverflow: {
    path: "stackoverflow",
    description: "20,000 question titles, with their tags",
    credit: "Xu and others (2015), from Stack Overflow",
    licence: "CC BY-SA",
  },
  bbc: {
    path: "bbc",
    description: "2,225 news articles, with their classes",
    credit: "Greene and Cunningham (2006); prepared by OCTIS",
    licence: "research use",
  },
  xquad: {
    path: "xquad",
    description: "240 paragraphs and their questions, in three languages",
    credit: "Artetxe, Ruder and Yogatama (2020)",
    licence: "CC BY-SA 4.0",
  },
  retrieval: {
    path: "retrieval",
    description: "Five corpora and 472 model-written questions",
    credit: "Smith and Troynikov (2024)",
    licence: "MIT",
  },
  ewt: {
    path: "ewt",
    description: "Web text with sentences, tags and lemmas",
    credit: "Silveira and others (2014)",
    licence: "CC BY-SA 4.0",
  },
} satisfies Record<string, DataSet>;

export type DataName = keyof typeof DATA_SETS;
export const DATA_NAMES = Object.keys(DATA_SETS) as DataName[];
