import { commandIn, here, tablePrinter } from "./measure.js";

/**
 * Prints a row for each job: a label and the command's arguments. With `release`, a built checkout, the two take turns,
 * so that a busy spell of the machine slows both. The fastest of a job's `runs` counts.
 */
export function compareWithRelease(title, jobs, release) {
  const commands = [here(".."), ...(release ? [release] : [])].map(commandIn);
  const theirColumns = release ? ["Release, s", "CPU s", "MB", "Times as fast"] : [];
  const row = tablePrinter(title, "Command", "Input", "Seconds", "CPU s", "MB", ...theirColumns);
  const cells = ({ seconds, cpu, megabytes }) => [seconds.toFixed(2), cpu.toFixed(2), megabytes];
  for (const { label, args, runs = 1 } of jobs) {
    const rounds = Array.from({ length: runs }, () => commands.map((time) => time(...args)));
    const [ours, theirs] = commands.map(
      (_, i) => rounds.map((round) => round[i]).sort((a, b) => a.seconds - b.seconds)[0],
    );
    const beside = theirs ? [...cells(theirs), (theirs.seconds / ours.seconds).toFixed(2)] : [];
    row(`\`${args[0]}\``, label, ...cells(ours), ...beside);
  }
}
