import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";
import { manifestIn, PUBLISHED } from "../scripts/workspace.js";

const supported = manifestIn(".").engines.node;

test("every package names the same versions of Node", () => {
  expect(PUBLISHED.filter((folder) => manifestIn(folder).engines.node !== supported)).toEqual([]);
});

test("every dependency runs on all of them", () => {
  const needs = readFileSync("pnpm-lock.yaml", "utf8")
    .split("\n\n")
    // A build for one processor is optional.
    .filter((entry) => !/^ +cpu:|wasm32/m.test(entry))
    .flatMap((entry) => {
      const range = /engines: \{.*?node: '?([^',}]+)/.exec(entry)?.[1];
      return range ? [{ name: entry.trim().split("\n")[0], range }] : [];
    });
  expect(needs.length).toBeGreaterThan(50);
  expect(needs.filter(({ range }) => !subset(supported, range))).toEqual([]);
});
