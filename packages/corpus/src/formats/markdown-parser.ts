import { GFM, type MarkdownParser, parser } from "@lezer/markdown";
import { checkDepth, LIMITS } from "../limits.js";

/** The library's time grows with the square of a paragraph's length, and of a word's. These bound both. */
const [LONGEST_PIECE, LONGEST_WORD] = [4000, 1000];

const FRONT_MATTER = /^(---|\+\+\+)\r?\n\w+ ?[:=][\s\S]{0,10000}?\n\1[ \t\r]*\n/;
/** The library would read an unfinished one again at every line. */
const LINK_DEFINITION = /^ {0,3}\[(?!\^)[^\]\n]{1,999}\]:\s{0,20}\S+(?:\s{1,20}["'(].{0,999}["')])? *$/gm;
const LONG_WORD = RegExp(String.raw`(?<!\S)\S{${LONGEST_WORD},}`, "g");
const TOO_DEEP = RegExp(String.raw`^(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])){${LIMITS.markupDepth + 1}}.*`, "gm");

/** Where to end a piece: after its last sentence, or else its last word, or else the word that fills it. */
function pieceEnd(text: string, start: number): number {
  if (text.length - start <= LONGEST_PIECE) return text.length;
  const piece = text.slice(start, start + LONGEST_PIECE);
  const last = (...marks: string[]) => Math.max(...marks.map((mark) => piece.lastIndexOf(mark)));
  const ends = [last(".\n"), last(". "), last(" ", "\n")];
  const end = ends.find((at) => at > LONGEST_PIECE / 2);
  if (end !== undefined) return start + end + 1;
  const space = /\s|$/g;
  space.lastIndex = start + LONGEST_PIECE;
  return space.exec(text)!.index;
}

const whole = parser.configure([GFM, { remove: ["LinkReference"] }]);
const piecewise: MarkdownParser = Object.assign(Object.create(whole), {
  parseInline(text: string, offset: number) {
    const pieces: ReturnType<MarkdownParser["parseInline"]>[] = [];
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = pieceEnd(text, start);
      pieces.push(whole.parseInline(text.slice(start, end), offset + start));
    }
    return pieces.flat();
  },
});

/** The tree of a text, in linear time. `body` is what was parsed: of the same length, with line feeds only. */
export function parseMarkdown(
  markdown: string,
  place: string,
): { body: string; tree: ReturnType<MarkdownParser["parse"]> } {
  const blank = (text: string) => text.replace(/[^\n]/g, " ");
  const body = markdown
    .replace(FRONT_MATTER, blank)
    .replaceAll("\r\n", " \n")
    .replaceAll("\r", "\n")
    .replace(LINK_DEFINITION, blank)
    .replace(LONG_WORD, (word) => word.slice(0, 200).padEnd(word.length - 200, "·") + word.slice(-200))
    .replace(TOO_DEEP, (line) => {
      if (!/^(?:[-\s]+|[*\s]+)$/.test(line)) checkDepth(Number.POSITIVE_INFINITY, place);
      return "***".padEnd(line.length);
    });
  return { body, tree: piecewise.parse(body) };
}
