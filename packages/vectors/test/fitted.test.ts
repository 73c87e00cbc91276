import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { fittedModel, stamped } from "../dist/index.js";

test("a fitted model serves only the vectors that it names", () => {
  const path = join(scratchFolder(), "model.json");
  writeFileSync(path, JSON.stringify(stamped({ slope: 2 }, { checksum: "ab" })));
  const model = fittedModel(pathToFileURL(path));
  expect(model({ checksum: "ab" }).slope).toBe(2);
  expect(() => model({ checksum: "cd" })).toThrow(expect.objectContaining({ code: "VERSION_MISMATCH" }));
});
