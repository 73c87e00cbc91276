import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { OntopicError, type WorkOptions } from "@ontopic/core";

const PREFIX = ".ontopic-building-";
/** After the prefix: the builder's process id, and its machine. */
const HOLDER = /^(\d+)(?:@(\d+))?-/;
/** Gone if another build has cleared the folder, even when this one has since written to it again. */
const TOKEN = "held";
const HEARTBEAT_MS = 2000;
/** For when the process id cannot tell: it is another machine's or container's, or has gone to a new process. */
const SILENT_MS = 30_000;
const RETRY_MS = 100;

export const isLockName = (name: string): boolean => name.startsWith(PREFIX);

const thisMachine = () => String(crc32(hostname()));

function processExists(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isHeld(path: string): boolean {
  const [, pid, machine = thisMachine()] = HOLDER.exec(basename(path).slice(PREFIX.length)) ?? [];
  if (machine === thisMachine() && !processExists(Number(pid))) return false;
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < SILENT_MS;
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/**
 * The right to build one index, held as a folder inside it, where the build also puts its segments. A build makes its
 * own folder and then looks for others, so of two that meet at least one sees the other and steps back.
 */
export class BuildLock {
  private readonly heartbeat = setInterval(() => this.touch(), HEARTBEAT_MS).unref();

  private constructor(
    private readonly folder: string,
    readonly aside: string,
  ) {}

  /** Waits for a build that is running, and clears what a killed one left. */
  static async take(folder: string, { signal, onWarning }: WorkOptions): Promise<BuildLock> {
    for (let tries = 1; ; tries++) {
      signal?.throwIfAborted();
      const own = `${PREFIX}${process.pid}@${thisMachine()}-${crypto.randomUUID().slice(0, 8)}`;
      const aside = join(folder, own);
      mkdirSync(aside, { recursive: true });
      const others = readdirSync(folder)
        .filter((name) => isLockName(name) && name !== own)
        .map((name) => join(folder, name));
      if (!others.some(isHeld)) {
        others.forEach(remove);
        writeFileSync(join(aside, TOKEN), "");
        return new BuildLock(folder, aside);
      }
      remove(aside);
      if (tries === 3) onWarning?.(`waiting for another build of ${folder} to end`);
      // At random, so that two that both stepped back do not meet again.
      await sleep(RETRY_MS * (0.5 + Math.random()));
    }
  }

  /** Throws if the build was silent for so long that another took over. */
  confirm(): void {
    this.touch();
    if (existsSync(join(this.aside, TOKEN))) return;
    throw new OntopicError(
      "WRITE_FAILED",
      `cannot write ${this.folder}: another build took over while this one stalled`,
    );
  }

  release(): void {
    clearInterval(this.heartbeat);
    remove(this.aside);
  }

  private touch(): void {
    try {
      utimesSync(this.aside, new Date(), new Date());
    } catch {
      // The folder is gone, which `confirm` reports.
    }
  }
}
