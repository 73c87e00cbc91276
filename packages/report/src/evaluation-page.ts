import type { EvaluationResults } from "@ontopic/statistics";

/** A self-contained page with every table and plot. The plotting library loads only here. */
export async function renderEvaluation(results: EvaluationResults): Promise<string> {
  return (await import("./html/evaluation/evaluation-page.js")).evaluationPage(results);
}
