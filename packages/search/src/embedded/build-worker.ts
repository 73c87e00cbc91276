import { serveTasks } from "@ontopic/core";
import type { Analyzer, AnalyzerRecipe } from "../analyzer.js";
import { type SegmentTask, writeSegment } from "./write-segment.js";

export default serveTasks(async ({ module, name, setup }: AnalyzerRecipe) => {
  const exported = (await import(module))[name];
  const analyzer: Analyzer = typeof exported === "function" ? await exported(setup) : exported;
  return (task: SegmentTask) => writeSegment(task, analyzer);
});
