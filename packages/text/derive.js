// Works out, into built/, what the tagger would otherwise look up in the built-in WordNet in every process.
import { writePackedFile } from "@ontopic/core";
import { openLexicon } from "@ontopic/lexicon";
import { DIGEST_FORMAT, digestOf } from "./dist/wordnet-digest.js";

await writePackedFile("built/digest.bin", DIGEST_FORMAT, null, digestOf((await openLexicon()).wordnet));
