import { writePackedFile } from "@ontopic/core";
import { dictionaryKnowledge, SENSE_TABLE_FORMAT, taughtKnowledge } from "@ontopic/wsd/training";
import type { Recipe } from "../recipe.js";
import { study } from "./study.js";
import { writeFit } from "./write-fit.js";

/** The table of senses of `default`, and the weights of both rankers. */
export const train: Recipe = async (workshop) => {
  const material = await study(workshop);
  const { meta, sections } = material.wholeTable();
  await writePackedFile(workshop.output("wsd", "senses.bin"), SENSE_TABLE_FORMAT, meta, sections);
  await writeFit(workshop, "default", material, taughtKnowledge(material.lexicon), material.unspoiled);
  const dictionary = dictionaryKnowledge(material.lexicon);
  await writeFit(workshop, "dictionary", material, dictionary, dictionary);
};
