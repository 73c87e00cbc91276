// node bench/pages.js [ROOT] [--part development|held-out] [--entry FILE]. Prints how many real pages score within .1 of
// their article alone. The pages are the manuals of Debian 12's packages, installed or unpacked with `dpkg -x` under ROOT.
// --entry names the main module of another build of ontopic, to compare with.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Random } from "../packages/core/dist/index.js";
import { here, tablePrinter } from "./measure.js";

const { parseHTML } = createRequire(here("../packages/report/"))("linkedom");

const PAGES_A_MANUAL = 40;
const FEWEST_WORDS = 50;

/** Each manual's package, generator and folder, the elements of its article, and the navigation within those. */
const MANUALS = {
  development: [
    ["python-flask-doc", "Sphinx", "doc/python-flask-doc/html", "[role=main]"],
    ["python-django-doc", "Sphinx", "doc/python-django-doc/html", "#yui-main"],
    ["postgresql-doc-15", "DocBook", "doc/postgresql-doc-15/html", "body", ".navheader, .navfooter"],
    ["apache2-doc", "its own", "doc/apache2-doc/manual/en", "#page-content", ".toplang, #quickview, .top"],
    ["zsh-doc", "Texinfo", "doc/zsh-common/html", "body", "table.header, font[size='-1']"],
    ["sqlite3-doc", "its own", "doc/sqlite3", "body", "body > .nosearch, .fancy_toc"],
  ],
  "held-out": [
    ["python3.11-doc", "Sphinx", "doc/python3.11/html", "[role=main]"],
    ["libeigen3-doc", "Doxygen", "doc/libeigen3-dev/html", "div.headertitle, div.contents"],
    ["libcommons-lang3-java-doc", "Javadoc", "doc/libcommons-lang3-java/api", "main"],
    ["rust-doc", "mdBook", "doc/rust-doc/html/book", "main"],
    ["cargo-doc", "rustdoc", "doc/cargo/doc", "#main-content"],
    ["libglib2.0-doc", "GTK-Doc", "gtk-doc/html", "body", "table.navigation, .footer"],
    ["nodejs-doc", "its own", "doc/nodejs/api", "#apicontent"],
    ["mkdocs-doc", "MkDocs", "doc/mkdocs/html", "[role=main]"],
    ["git-doc", "AsciiDoc", "doc/git-doc", "#header, #content"],
    ["debian-reference-en", "DocBook", "debian-reference", "body", ".navheader, .navfooter"],
  ],
};

/** The article as plain text without code, made without the reader under test. */
function articleOf(html, selector, navigation = "nav") {
  const { document } = parseHTML(html);
  for (const element of document.querySelectorAll(`${navigation}, script, style, pre, code, tt, kbd, samp, svg`))
    element.replaceWith(element.tagName === "PRE" ? "\0" : " ");
  for (const element of document.querySelectorAll("br")) element.replaceWith(" ");
  for (const element of document.querySelectorAll("p, div, li, dt, dd, td, th, h1, h2, h3, h4, h5, h6, section")) {
    element.prepend("\0");
    element.append("\0");
  }
  const text = [...document.querySelectorAll(selector)].map(({ textContent }) => textContent).join("\0");
  return text.replace(/\s+/g, " ").replace(/ ?\0[\0 ]*/g, "\n\n");
}

function* pagesOf(folder, selector, navigation) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"));
  let count = 0;
  for (const name of new Random(1).sample(names.sort(), names.length)) {
    const path = join(folder, name);
    const html = existsSync(path) ? readFileSync(path, "utf8") : "";
    const article = html.length < 500_000 ? articleOf(html, selector, navigation) : "";
    if ((article.match(/\p{L}{2,}/gu)?.length ?? 0) < FEWEST_WORDS) continue;
    yield { path, article };
    if (++count === PAGES_A_MANUAL) return;
  }
}

/** The shares of the article's words that were not read, and of the words read that are not the article's. */
function wordErrors(article, prose) {
  const words = (text) => text.replaceAll("\u2060", "").match(/\p{L}{2,}/gu) ?? [];
  const [wanted, read, left] = [words(article), words(prose), new Map()];
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  const shared = read.filter((word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) >= 0).length;
  return { lost: 1 - shared / wanted.length, added: 1 - shared / (read.length || 1) };
}

const { values, positionals } = parseArgs({
  options: { part: { type: "string" }, entry: { type: "string" }, misses: { type: "boolean" } },
  allowPositionals: true,
});
const { open, readDocuments } = await import(
  pathToFileURL(values.entry ?? here("../apps/ontopic/dist/joined/index.js"))
);
const ontopic = await open();
const score = async (text) => (await ontopic.score(text, { measures: ["homogeneity"] })).homogeneity;

for (const part of values.part ? [values.part] : Object.keys(MANUALS)) {
  const row = tablePrinter(
    `Pages within .1 of their article: ${part}`,
    "Package",
    "Generator",
    "Pages",
    "Within .1",
    "Words lost",
    "Words added",
  );
  const percent = (pages, key) =>
    `${((100 * pages.reduce((sum, page) => sum + page[key], 0)) / pages.length).toFixed(1)}%`;
  const figures = (pages) => [pages.length, ...["isClose", "lost", "added"].map((key) => percent(pages, key))];
  const all = [];
  for (const [name, generator, path, ...selectors] of MANUALS[part]) {
    const folder = join(positionals[0] ?? "/", "usr/share", path);
    if (!existsSync(folder)) {
      row(name, generator, "not installed", "–", "–", "–");
      continue;
    }
    const pages = [];
    for (const page of pagesOf(folder, ...selectors)) {
      const { value: record } = await readDocuments([page.path]).next();
      const [alone, whole] = [await score(page.article), record.error ? null : await score(record)];
      if (alone === null) continue;
      const isClose = whole !== null && Math.abs(whole - alone) <= 0.1;
      const { lost, added } = wordErrors(page.article, record.prose ?? "");
      pages.push({ isClose, lost, added });
      if (values.misses && (!isClose || lost + added > 0.2))
        console.error(page.path, JSON.stringify({ alone, whole, lost, added }));
    }
    row(name, generator, ...figures(pages));
    all.push(...pages);
  }
  row("All", "", ...figures(all));
}
