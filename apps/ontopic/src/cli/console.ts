import type { Progress, WorkOptions } from "@ontopic/core";
import { printable, type Terminal } from "@ontopic/report";

/** The width of a table that goes to a file or a pipe. */
const PIPE_WIDTH = 120;
/** Progress appears only after this long, and is redrawn no more often than the second. */
const QUIET_MS = 700;
const REDRAW_MS = 100;
const BAR_CELLS = 20;

export function terminalFor(toFile: boolean): Terminal {
  const { stdout, env } = process;
  const interactive = !toFile && stdout.isTTY === true;
  const width = (interactive ? stdout.columns : Number(env.COLUMNS)) || PIPE_WIDTH;
  return { width: Math.max(width, 40), colour: interactive && !env.NO_COLOR && env.TERM !== "dumb" };
}

function progressLine({ task, done, total, unit }: Progress): string {
  const amount = (value: number) => (unit === "bytes" ? (value / 1e6).toFixed(1) : String(value));
  const units = unit === "bytes" ? "MB" : unit;
  if (!total) return `${task} ${amount(done)} ${units}`;
  const cells = Math.round((BAR_CELLS * Math.min(done, total)) / total);
  return `${"█".repeat(cells).padEnd(BAR_CELLS, "░")} ${amount(done)}/${amount(total)} ${units}  ${task}`;
}

/** Standard error: messages, and on a terminal a progress line. Also the signal that Ctrl-C aborts. */
export class Console {
  /** Whether some input has failed. */
  failed = false;
  /** Whether some record scored under `--fail-under`. */
  fellShort = false;
  private readonly stop = new AbortController();
  private nextDraw = performance.now() + QUIET_MS;
  private drawn = false;
  private hasTotal = false;

  readonly work: Required<WorkOptions> = {
    signal: this.stop.signal,
    onWarning: (message) => this.say(message),
    onProgress: (progress) => {
      // Of two reports on the same work, the one that knows its end says more, until it gets there.
      if (this.hasTotal && !progress.total) return;
      this.hasTotal = progress.done < (progress.total ?? 0);
      if (!process.stderr.isTTY || performance.now() < this.nextDraw) return;
      this.nextDraw = performance.now() + REDRAW_MS;
      this.drawn = true;
      process.stderr.write(`\r${printable(progressLine(progress)).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    },
  };

  /** While `write` runs, the first Ctrl-C aborts it so that it can clean up. At any other time Ctrl-C just stops. */
  async guarding<Result>(write: () => Promise<Result>): Promise<Result> {
    const abort = () => this.stop.abort();
    process.once("SIGINT", abort).once("SIGTERM", abort);
    return write().finally(() => process.off("SIGINT", abort).off("SIGTERM", abort));
  }

  clear(): void {
    if (this.drawn) process.stderr.write("\r\x1b[K");
    this.drawn = false;
  }

  say(message: string): void {
    this.clear();
    process.stderr.write(`ontopic: ${message.split("\n").map(printable).join("\n")}\n`);
  }

  fail(error: Error): void {
    this.failed = true;
    this.say(error.message);
  }
}
