import { expect, test } from "vitest";
import { whyUnscorable, wordIds } from "../dist/index.js";
import { lexicon, tag } from "./tagging.js";

const reason = (text) => whyUnscorable(tag(text), wordIds(lexicon.wordnet, tag(text)));

test.each([
  "The kinase phosphorylates its substrate in the cytoplasm of the cell.",
  "Kubernetes schedules pods onto nodes. Helm charts package all of these manifests.",
  "Run git rebase -i HEAD~3, then npm install && npm test. Set DEBUG=1 to see why parse() fails.",
  "Pt c/o dyspnea, hx of COPD, started tiotropium and budesonide.",
  "omg lol thats sooo cringe, gonna rewatch it tmrw",
  "Um {vocalsound} yeah , so uh {disfmarker} the remote {disfmarker} okay {gap} mm-hmm , buttons .",
  "kubernetes docker nginx redis postgres grafana terraform",
  "We drove from Los Angeles to El Paso and ate pico de gallo.",
  "Revenue (in dollars) rose (see Table 2); costs (mostly wages) fell; profit (net) doubled.",
])("%j is English", (text) => expect(reason(text)).toBeNull());

test.each([
  "Le chat est sur la table et il mange une souris dans la cuisine.",
  "Der Hund läuft durch den Garten und bellt die Katze an.",
  "DER RICHTER SCHICKTE DIE GESCHWORENEN HINAUS. DAS GERICHT HÖRTE DIE BERUFUNG.",
  "El perro corre por el jardín y ladra al gato de la casa.",
  "Koira juoksee puutarhassa nopeasti kissan perässä joka aamu ennen aamiaista.",
  "Собака бежит по саду и лает на кошку.",
])("%j is not", (text) => expect(reason(text)).toMatch(/not seem to be English/));

test.each([
  'function parse(input) {\n  const result = [];\n  for (const line of input.split("\\n")) {\n    if (!line) continue;\n    result.push(JSON.parse(line));\n  }\n  return result;\n}',
  "def total(prices):\n    result = 0\n    for price in prices:\n        result += round(price)\n    return result",
  'for file in *.txt; do\n  count=$(wc -l < "$file")\n  echo "$file $count"\ndone',
])("%j is code", (text) => expect(reason(text)).toMatch(/program code/));

test("a document with only code has no prose, and is not called empty", () => {
  expect(reason("```\nconst answer = 42;\n```\n")).toBe("The text has no prose.");
  expect(reason(" \n")).toBe("The text is empty.");
});
