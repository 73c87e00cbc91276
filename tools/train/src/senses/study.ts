import type { Sections } from "@ontopic/core";
import type { Document } from "@ontopic/corpus";
import { type Lexicon, openLexicon, type SenseId } from "@ontopic/lexicon";
import { glossText, goldCounts, type Knowledge, taughtKnowledge } from "@ontopic/wsd/training";
import type { Workshop } from "../recipe.js";
import { Teacher } from "../teacher.js";
import { rekeyed, renamedSenses } from "./gold-keys.js";
import { type MadeTable, TableMaker } from "./table-maker.js";
import { taughtTraits, usageLearner } from "./usage.js";

/**
 * The blend is fitted on kinds of text that the table and the tag counts have not seen, as a user's will be: the Brown
 * corpus's religion, popular lore, government and crime fiction.
 */
const HELD_OUT = /br-[dfhl]/;

/** One document with the gold senses of all. */
const pooled = (texts: Document[]): Document => ({
  ...texts[0]!,
  gold: new Map(texts.flatMap(({ gold }) => [...gold!.values()]).entries()),
});

export const inMemory = <Meta>({ meta, sections }: { meta: Meta; sections: Sections }) => ({
  meta,
  checksum: "",
  section: (name: string) => sections[name] as never,
});

/** What the tables of senses are learned from, and the weights fitted on. */
export interface Study {
  lexicon: Lexicon;
  /** Further keys for some senses. */
  renamed: Map<string, SenseId>;
  /** All of SemCor; the part that is not held out; and the fully tagged texts that are. */
  texts: Document[];
  rest: Document[];
  heldOut: Document[];
  /** One document with all the gold senses that are held out. */
  leaveOut: Document;
  teacher: Teacher;
  /** The teacher's vector of each synset. */
  glosses: Float32Array[];
  /** The knowledge of `default`, as learned from `rest` alone. */
  unspoiled: Knowledge;
  /** Makes the table of `default`, from all the texts. */
  wholeTable(): MadeTable;
}

export async function study({ data, log }: Workshop): Promise<Study> {
  const lexicon = await openLexicon();
  const { wordnet } = lexicon;
  const renamed = renamedSenses((await data.goldLexicon()).wordnet, wordnet);
  const texts = [...(await data.semcor()), ...(await data.semcorVerbs())].map((text) =>
    rekeyed(text, wordnet, renamed),
  );
  const heldOut = texts.slice(0, (await data.semcor()).length).filter(({ id }) => HELD_OUT.test(id));
  const leaveOut = pooled(texts.filter(({ id }) => HELD_OUT.test(id)));
  const rest = texts.filter(({ id }) => !HELD_OUT.test(id));

  const teacher = new Teacher(log);
  const glosses = await teacher.encode(
    Array.from({ length: wordnet.size.synsets }, (_, synset) => glossText(wordnet, synset)),
  );
  const traitsOf = taughtTraits(wordnet, glosses);
  const [learnUsage, maker] = [usageLearner(lexicon, traitsOf), new TableMaker(lexicon, glosses, traitsOf, renamed)];
  const unspoiled = taughtKnowledge(
    lexicon,
    inMemory(maker.make(rest, learnUsage(rest, goldCounts(wordnet, leaveOut)))),
  );
  const wholeTable = () => maker.make(texts, learnUsage(texts));
  return { lexicon, renamed, texts, rest, heldOut, leaveOut, teacher, glosses, unspoiled, wholeTable };
}
