/** The one figure by which a record is ranked against others, and passes or fails. */
export interface Standing {
  id: string;
  measure: "homogeneity" | "relevance";
  score: number | null;
}

interface Scored {
  id?: string;
  homogeneity?: number | null;
  relevance?: number | null;
}

/** Relevance where a topic was given, else homogeneity. */
export function standingOf(result: object): Standing {
  const { id = "", homogeneity = null, relevance } = result as Scored;
  return relevance === undefined
    ? { id: String(id), measure: "homogeneity", score: homogeneity }
    : { id: String(id), measure: "relevance", score: relevance };
}

/** For sorting: the lowest score first, and what could not be judged last. */
export const lowestFirst = (a: Pick<Standing, "score">, b: Pick<Standing, "score">): number =>
  (a.score ?? 2) - (b.score ?? 2);
