import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Runs Node in a process of its own: seconds, CPU seconds, peak megabytes, and the JSON that it sent on descriptor 3. */
export function timeNode(args) {
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--require", here("report-usage.cjs"), ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`failed: node ${args.join(" ")}\n${output[2]}`);
  return Object.assign(
    { seconds },
    ...String(output[3])
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
}

export const commandIn =
  (checkout) =>
  (...args) =>
    timeNode([join(checkout, "apps/ontopic/dist/joined/bin.js"), ...args]);
export const timeCommand = commandIn(here(".."));

export const fastest = (times, run) => Array.from({ length: times }, run).sort((a, b) => a.seconds - b.seconds)[0];

/** What a peer's script prints, as JSON; null, with a word on why, if it cannot run here. */
export function peer(command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status === 0) return JSON.parse(stdout);
  console.log(
    `(A peer is missing, so the benchmark goes on without it: ${error?.message ?? stderr.trim().split("\n").at(-1)})\n`,
  );
  return null;
}

export const short = (value) =>
  value >= 1e6
    ? `${(value / 1e6).toFixed(1)}M`
    : value >= 1e4
      ? `${Math.round(value / 1e3)}k`
      : value >= 1e3
        ? `${(value / 1e3).toFixed(1)}k`
        : value.toPrecision(3);

/** Prints a Markdown table, a row at a time. */
export function tablePrinter(title, ...columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}
