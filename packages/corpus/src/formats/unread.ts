import { OntopicError } from "@ontopic/core";

interface UnreadFormat {
  kind: string;
  extensions: string[];
  start?: RegExp;
  remedy: string;
}

const PANDOC = "Convert it to Markdown, as with: pandoc FILE -o out.md";
const SAVE = "Save it as .docx, PDF or plain text.";

/** Documents that have no reader. As plain text, their markup would be scored. */
const UNREAD: UnreadFormat[] = [
  { kind: "an RTF file", extensions: ["rtf"], remedy: SAVE },
  { kind: "an OpenDocument text", extensions: ["odt", "fodt"], remedy: SAVE },
  { kind: "a word processor's file", extensions: ["doc", "pages", "wpd"], remedy: SAVE },
  { kind: "a presentation", extensions: ["ppt", "pptx", "odp"], remedy: "Export it as PDF." },
  { kind: "an EPUB book", extensions: ["epub"], remedy: PANDOC },
  { kind: "LaTeX", extensions: ["tex", "latex"], start: /^(?:(?:[%\\].*)?\r?\n)*\\documentclass\b/, remedy: PANDOC },
  { kind: "an Org file", extensions: ["org"], start: /^#\+title:/i, remedy: PANDOC },
  { kind: "e-mail", extensions: ["eml", "emlx", "mbox", "msg"], remedy: "Save the message's body as plain text." },
  { kind: "a saved web archive", extensions: ["mht", "mhtml", "webarchive"], remedy: "Save the page as HTML." },
  {
    kind: "a SubStation Alpha file",
    extensions: ["ass", "ssa"],
    start: /^\[Script Info\]/,
    remedy: "Convert it to SRT, as with: ffmpeg -i FILE out.srt",
  },
];

/** Throws for such a document. In a folder too, where leaving it out would lose it. */
export function refuseUnread({ name, extension, head }: { name: string; extension: string; head: string }): void {
  const format = UNREAD.find(({ extensions, start }) => extensions.includes(extension) || start?.test(head));
  if (format)
    throw new OntopicError("UNSUPPORTED_FILE", `${name} is ${format.kind}, which cannot be read. ${format.remedy}`);
}
