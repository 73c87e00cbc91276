import { type Document, DocumentBuilder, Tag } from "@ontopic/corpus";

/** Universal tags as SemCor would have given them. */
const UNIVERSAL: Record<string, Tag> = {
  NOUN: Tag.noun,
  PROPN: Tag.properNoun,
  VERB: Tag.verb,
  ADJ: Tag.adjective,
  ADV: Tag.adverb,
  AUX: Tag.auxiliary,
  DET: Tag.determiner,
  CCONJ: Tag.conjunction,
  SCONJ: Tag.preposition,
  ADP: Tag.preposition,
  PRON: Tag.pronoun,
  PART: Tag.particle,
  NUM: Tag.number,
  PUNCT: Tag.punctuation,
  SYM: Tag.punctuation,
};
/** Where SemCor differs, the Penn tag tells. */
const PENN: Record<string, Tag> = {
  PRP$: Tag.determiner,
  DT: Tag.determiner,
  WRB: Tag.conjunction,
  RP: Tag.particle,
  RB: Tag.adverb,
};

function tagOf([, written, lemma, universal, penn, , , relation]: string[]): Tag {
  if (written!.toLowerCase() === "to") return Tag.particle;
  if (relation === "cop" && lemma === "be") return Tag.verb;
  return PENN[penn!] ?? UNIVERSAL[universal!] ?? Tag.other;
}

/** The documents of a CoNLL-U file: a space between sentences, and a blank line between paragraphs. */
export function parseTreebank(conllu: string): Document[] {
  return conllu
    .split(/^# newdoc id = /m)
    .slice(1)
    .map((source) => {
      const builder = new DocumentBuilder();
      let text = "";
      for (const sentence of source.trim().split(/\r?\n\r?\n/)) {
        if (text) text += /^# newpar/m.test(sentence) ? "\n\n" : " ";
        let end = text.length;
        text += /^# text = (.*)/m.exec(sentence)![1];
        for (const line of sentence.match(/^\d+\t.*/gm)!) {
          const fields = line.split("\t");
          const start = text.indexOf(fields[1]!, end);
          if (start < 0) continue;
          end = start + fields[1]!.length;
          builder.add(start, end, tagOf(fields), fields[2]!.toLowerCase());
        }
        builder.endSentence();
      }
      return builder.finish(/.*/.exec(source)![0], text);
    });
}
