export type { Item, Style } from "./commands.js";
export { renderEvaluation } from "./evaluation-page.js";
export { FORMATS, type Format, type FormatName, formatsOf, isForPeople } from "./formats.js";
export { experimentMarkdown } from "./markdown/experiment.js";
export { HEAD_BYTES, isPage, isResultOf } from "./recognise.js";
export { lowestFirst, type Standing, standingOf } from "./standing.js";
export { evaluationTables } from "./terminal/evaluation.js";
export { type Column, table } from "./terminal/table.js";
export { printable, type Terminal, wrap } from "./terminal/text.js";
