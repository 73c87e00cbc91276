import { malformed } from "@ontopic/core";
import { joinBracketed } from "../join-lines.js";
import { alone, excerpt, isBlank, type Line, type ListFile, placeOf, type Sink, skipLine } from "../list.js";
import { Digits, isNested, type Literal, parseLiteral, textOf } from "../literal.js";
import { findName, findTyped, isInteger } from "../names.js";
import { type Fields, frameOf, recordsAsTable } from "../table/data-frame.js";
import { noColumns } from "../table/header.js";
import { readTable } from "../table/read-table.js";
import { hasWords, isWholeList, LITERAL, wordOf, wordsIn, wordsOf } from "../words.js";

interface Labels {
  id?: string | undefined;
  name?: string | undefined;
}

const isList = (text: string) => /[,;]/.test(text) || hasWords(text, 3) || isWholeList(text);

const onlyNumbers = (place: string) =>
  malformed(place, "expected words, not numbers. Export the words, not their ids.");

/** Without `topics =` or a notebook's `Out[5]:`. */
const unassigned = (text: string) => text.replace(/^(?:\w{1,40} ?=|Out\[\d+\]:) ?(?=[[({])/, "");

/** Whether the lines are JSON or Python's print of a value, perhaps under a title. */
export function isJson(sample: readonly Line[], { extension }: ListFile): boolean {
  const opens = (line?: Line) => line !== undefined && LITERAL.test(unassigned(line.text));
  if (/^(?:jsonl?|ndjson)$/.test(extension)) return sample.some(({ text }) => /^\s*[[{]/.test(text));
  return (
    opens(sample[0]) ||
    (opens(sample[1]) &&
      !/[,;\t]|\['/.test(sample[0]!.text) &&
      (sample.length < 3 || /^[\s[({\]}]/.test(sample[2]!.text)))
  );
}

/** Finds the lists in values of any shape. */
class Walk {
  /** Records of plain values that came a line at a time. They are the rows of a table. */
  readonly rows: { fields: Fields; place: string }[] = [];

  private hasLists = false;

  constructor(private readonly file: ListFile) {}

  /** The field that holds a record's words. */
  private listField(fields: Fields, column: string | undefined): string | undefined {
    const names = [...fields.keys()];
    if (column !== undefined) return names[findTyped(names, column)];
    const lists = names.filter((name) => isNested(fields.get(name)!) || typeof fields.get(name) === "string");
    const named = lists[findName(lists, "list")];
    if (named !== undefined) return named;
    const nested = names.filter((name) => isNested(fields.get(name)!));
    const isLabelled = (["id", "label"] as const).some((kind) => {
      const label = fields.get(names[findName(names, kind)]!);
      return label !== undefined && !isNested(label);
    });
    if (!isLabelled) return nested.length === 1 && names.length > 1 ? nested[0] : undefined;
    const found = nested.filter((name) => wordsOf(fields.get(name)!));
    if (found.length > 1)
      throw malformed(
        this.file.name,
        `the words could be in any of ${found.map(excerpt).join(", ")}. Name one with --column.`,
      );
    return found[0];
  }

  private isRow(value: Literal, column: string | undefined): value is Fields {
    if (!(value instanceof Map) || this.file.pairs || wordsOf(value)) return false;
    const values = [...value.values()];
    if (values.some(isNested) || values.every((item) => isList(textOf(item)))) return false;
    const field = this.listField(value, column);
    return field === undefined || !/[\s,]/.test(textOf(value.get(field)));
  }

  private record(fields: Fields, place: string, labels: Labels, column: string | undefined): void {
    const { file } = this;
    const names = [...fields.keys()];
    const field = this.listField(fields, column);
    const scalars = names.filter((name) => name !== field && !isNested(fields.get(name)!));
    const [id, name] = [scalars[findName(scalars, "id")], scalars[findName(scalars, "label")]];
    if (field !== undefined) {
      for (const other of names)
        if (other !== field && other !== id && other !== name) file.skip(`the field ${excerpt(other)}`);
      const [own, label] = [id, name].map((key) => (key === undefined ? undefined : textOf(fields.get(key))));
      this.value(
        fields.get(field)!,
        place,
        { id: own || labels.id || label, name: own || labels.id ? label : undefined },
        undefined,
      );
    } else if (scalars.length < names.length) {
      for (const [key, item] of fields) {
        if (isNested(item)) alone(file, () => this.value(item, place, { id: key }, column));
        else file.skip(`the field ${excerpt(key)}`);
      }
    } else if (column !== undefined) throw malformed(place, `no field "${column}" among ${excerpt(names.join(", "))}`);
    else if (file.pairs)
      this.value(
        names.filter((key) => key !== id).map((key) => fields.get(key)!),
        place,
        labels,
        column,
      );
    else if (id !== undefined)
      throw malformed(place, `no list of words among ${excerpt(names.join(", "))}. Name its field with --column.`);
    else for (const [key, item] of fields) alone(file, () => this.value(item, place, { id: key }, column));
  }

  private array(items: Literal[], place: string, labels: Labels, column: string | undefined): void {
    const { file } = this;
    const mayBeList = (item: Literal) => isNested(item) || isWholeList(item);
    const lists = items.filter(mayBeList);
    const [first, second] = items;
    if (items.length > 0 && items.every((item) => this.isRow(item, column))) {
      readTable(file, ...recordsAsTable(items.map((fields) => ({ fields: fields as Fields, place }))));
    } else if (items.length === 2 && first instanceof Digits && isInteger(first.text) && !(second instanceof Digits)) {
      this.value(second!, place, { id: first.text }, column);
    } else if (lists.length === 1 && items.length > 1 && items.length <= 4 && !items.includes(null)) {
      // A list among its id, its name and its score.
      const [id, name] = items
        .filter((item, i) => !mayBeList(item) && (typeof item === "string" || (i === 0 && isInteger(textOf(item)))))
        .map(textOf);
      if (items.some((item, i) => i > 0 && item instanceof Digits)) file.skip("the numbers beside each list");
      this.value(lists[0]!, place, { id: id ?? labels.id, name }, column);
    } else if (lists.length > 0) {
      for (const item of items) alone(file, () => this.value(mayBeList(item) ? item : null, place, {}, column));
    } else {
      const words = items.filter((item) => !(item instanceof Digits)).map(textOf);
      if (words.length === 0) throw onlyNumbers(place);
      file.skip("the numbers beside each list");
      file.emit({ id: first instanceof Digits && isInteger(first.text) ? first.text : labels.id, words, place });
    }
  }

  value(value: Literal, place: string, labels: Labels, column: string | undefined): void {
    const words = typeof value === "string" ? wordsIn(value, place) : wordsOf(value);
    if (words && column !== undefined && !(Array.isArray(value) && value.some((item) => item instanceof Map)))
      throw noColumns(this.file);
    if (words) this.file.emit({ ...labels, words, place });
    else if (!isNested(value)) throw malformed(place, "expected a list of words");
    else if (Array.isArray(value)) {
      const areIds = value.every(
        (item) => Array.isArray(item) && item.length === 2 && item.every((part) => part instanceof Digits),
      );
      if (areIds) throw onlyNumbers(place);
      this.array(value, place, labels, column);
    } else {
      const frame = frameOf(value, place, this.file);
      if (frame) readTable(this.file, ...frame);
      else this.record(value, place, labels, column);
    }
  }

  line(value: Literal, place: string): void {
    const { column } = this.file.options;
    const word = Array.isArray(value) && !this.file.pairs && !this.file.options.terms ? wordOf(value) : undefined;
    const row = word === undefined ? value : new Map([["word", word]]);
    if (!this.hasLists && this.isRow(row, column)) this.rows.push({ fields: row, place });
    else {
      this.hasLists = true;
      for (const row of this.rows.splice(0)) alone(this.file, () => this.value(row.fields, row.place, {}, column));
      this.value(value, place, {}, column);
    }
  }
}

/** JSON, JSON Lines, or what Python prints. */
export function jsonReader(sample: readonly Line[], file: ListFile): Sink<Line> {
  const walk = new Walk(file);
  const opens = (text: string) => /^\s*(?:[[({]|array\()/.test(unassigned(text));
  const lines = joinBracketed(
    file,
    (text) => (opens(text) ? text : undefined),
    (line) => {
      if (isBlank(line)) return;
      // A title, or a line such as `Coherence: 0.45`.
      const isRemark =
        (line.number === sample[0]?.number && sample.length > 1) || /^[\w ]{1,60}: *[-\d.e]*$/.test(line.text);
      if (isRemark && !opens(line.text) && !/json/.test(file.extension)) skipLine(file, line);
      else walk.line(parseLiteral(unassigned(line.text), placeOf(file, line)), placeOf(file, line));
    },
  );
  return {
    add: lines.add,
    end() {
      lines.end();
      if (walk.rows.length > 0) readTable(file, ...recordsAsTable(walk.rows));
    },
  };
}
