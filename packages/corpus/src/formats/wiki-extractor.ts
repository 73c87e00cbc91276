import { malformed, type OntopicError } from "@ontopic/core";
import type { RawText } from "../document.js";
import { type InputFile, withoutEnding } from "../input-file.js";
import { checkDocumentSize } from "../limits.js";
import { failure, type Read } from "../read.js";

/** WikiExtractor's output: `<doc id="…">`, the title and then a paragraph a line, `</doc>`. It is not XML. */
export async function* readArticles(file: InputFile): AsyncGenerator<Read<RawText>> {
  let article: { id: string; place: string; lines: string[]; size: number; error?: OntopicError } | undefined;
  const unclosed = (place: string) => failure(malformed(place, "this <doc> has no </doc>"));
  let number = 0;
  for await (const lines of file.markedLines()) {
    for (const line of lines) {
      number++;
      if (line.startsWith("<doc id=")) {
        if (article) yield unclosed(article.place);
        const place = `${file.name}:${number}`;
        article = { id: /"([^"]*)"/.exec(line)?.[1] ?? place, place, lines: [], size: 0 };
      } else if (article && line.startsWith("</doc>")) {
        yield article.error ? { error: article.error } : { id: article.id, text: article.lines.join("\n") };
        article = undefined;
      } else if (line.trim() !== "") {
        if (!article) throw malformed(`${file.name}:${number}`, "text outside any <doc>");
        article.lines.push(withoutEnding(line));
        article.size += line.length;
        checkDocumentSize(article.size, article.place);
      }
      const error = file.faultIn(line);
      if (article && error) article.error ??= error;
    }
  }
  if (article) yield unclosed(article.place);
}
