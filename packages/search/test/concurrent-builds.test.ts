import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../../../test/support.js";
import { buildIndex, indexInfo, openIndex, plainAnalyzer } from "../dist/index.js";
import { corpus } from "./brute-force.js";

const BUILDER = fileURLToPath(new URL("builder.js", import.meta.url));
const PLAIN = { analyzer: plainAnalyzer, unit: "document" };

function start(folder, word, rounds) {
  const child = spawn(process.execPath, [BUILDER, folder, word, String(rounds)]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const said = once(child.stdout, "data").then(String);
  return { child, said, status: once(child, "exit").then(([status]) => status) };
}

const counts = async (folder) =>
  (await (await openIndex(folder, { analyzers: [plainAnalyzer] })).count([["a"], ["b"], ["c"]])).join();
const WHOLE = ["20,0,0", "0,20,0", "0,0,20"];
const locks = (folder) => readdirSync(folder).filter((name) => name.startsWith("."));

describe("builds of one folder", () => {
  it("take turns, and say so", async () => {
    const folder = scratchFolder();
    const first = start(folder, "a", 0);
    await first.said;
    const second = start(folder, "b", 1);
    expect(await second.said).toContain("waiting for another build");
    first.child.stdin.end();
    expect([await first.status, await second.status, await counts(folder)]).toEqual([0, 0, "0,20,0"]);
  });

  it("always leave a whole index for readers, however they meet", async () => {
    const folder = scratchFolder();
    await start(folder, "a", 1).status;
    let statuses = null;
    void Promise.all([..."abc"].map((word) => start(folder, word, 12).status)).then((all) => (statuses = all));
    while (!statuses) {
      expect(WHOLE).toContain(await counts(folder));
      expect((await indexInfo(folder)).units).toBe(20);
      await sleep(1);
    }
    expect(statuses).toEqual([0, 0, 0]);
    expect(readdirSync(folder)).toHaveLength(21);
  });

  it("are not held up by one that was killed, and lose nothing to it", async () => {
    const folder = scratchFolder();
    await start(folder, "a", 1).status;
    for (const ms of [0, 7, 23, 51]) {
      const { child, status } = start(folder, "b", 1000);
      await vi.waitFor(() => expect(locks(folder).join()).toContain(`-${child.pid}@`), {
        timeout: 30_000,
        interval: 2,
      });
      await sleep(ms);
      child.kill("SIGKILL");
      await status;
      expect(WHOLE).toContain(await counts(folder));
    }
    const onWarning = vi.fn();
    await buildIndex(corpus(["c"]), folder, { ...PLAIN, onWarning });
    expect(onWarning).not.toHaveBeenCalled();
    expect(readdirSync(folder)).toHaveLength(2);
  });

  it("wait for another machine's, or one whose process id lives on, only while it shows life", async () => {
    for (const holder of ["99999999@1", process.pid]) {
      const folder = scratchFolder();
      const lock = join(folder, `.ontopic-building-${holder}-x`);
      mkdirSync(lock);
      const onWarning = vi.fn(() => utimesSync(lock, 0, 0));
      await buildIndex(corpus(["c"]), folder, { ...PLAIN, onWarning });
      expect([onWarning.mock.calls.length, locks(folder)]).toEqual([1, []]);
    }
  });

  it("give way if they stalled for so long that another took over", async () => {
    const folder = scratchFolder();
    async function* stalling() {
      utimesSync(join(folder, locks(folder)[0]), 0, 0);
      await buildIndex(corpus(["b"]), folder, PLAIN);
      yield* corpus(["a"]);
    }
    await expect(buildIndex(stalling(), folder, PLAIN)).rejects.toThrow("took over");
    expect([await counts(folder), locks(folder)]).toEqual(["0,1,0", []]);
  });
});
