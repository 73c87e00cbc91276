import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.ts";
import { TINY_DICT, writeDict } from "../../../test/tiny-wordnet.ts";
import { openLexicon } from "../dist/index.js";

test("Open English WordNet is read despite its header, its verbs without frames and its escaped keys", async () => {
  const header = `  5 Open English Wordnet 2024 Copyright 2024 by the Open English Wordnet team.
  15 WordNet 3.1 Copyright 2011 by Princeton University.\n`;
  const words = ["10-membered", "km/h", "km-h", "LGBT+", "rock-'n'-roll", "a-plus-b", "mother-in-law"];
  const keys = ["10--membered", "km-sol-h", "km--h", "lgbt-plus-", "rock---apos-n-apos---roll", "a--plus--b", words[6]];
  const folder = writeDict(scratchFolder(), {
    ...TINY_DICT,
    "data.noun": header + TINY_DICT["data.noun"].replace(/.*\n/, ""),
    "data.verb": header + TINY_DICT["data.verb"].replace("01 + 02 00 ", ""),
    "data.adv": `${header}00000001 02 r 07 ${words.join(" 0 ")} 0 000 | odd words\n`,
    "index.sense": TINY_DICT["index.sense"] + keys.map((key) => `${key}%4:02:00:: 00000001 1 0\n`).join(""),
  });
  const { wordnet } = await openLexicon({ wordnet: folder });
  expect(wordnet.version).toBe("(Open English 2024)");
  expect(wordnet.senseCount(wordnet.word("run"), "v")).toBe(1);
  expect(words.map((word) => wordnet.spelling(wordnet.senseByKey(`${word.toLowerCase()}%4:02:00::`)))).toEqual(words);
});
