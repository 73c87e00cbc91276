// node builder.js FOLDER WORD ROUNDS builds an index of 20 segments that hold WORD, ROUNDS times. With 0 it builds once,
// says "building" half way, and goes on when its input ends.
import { text } from "node:stream/consumers";
import { buildIndex, plainAnalyzer } from "../dist/index.js";

const [folder, word, rounds] = process.argv.slice(2);

async function* texts() {
  for (let i = 0; i < 20; i++) {
    if (i === 10 && rounds === "0") {
      console.log("building");
      await text(process.stdin);
    }
    yield { id: String(i), text: `${word} n${i}` };
  }
}

const options = { analyzer: plainAnalyzer, unit: "document", segmentSize: 1, threads: 1, onWarning: console.log };
for (let round = 0; round < (Number(rounds) || 1); round++) await buildIndex(texts(), folder, options);
