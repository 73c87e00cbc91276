/** Says whether a case is topical, from its numeric traits. */
export type Tree<Trait extends string = string> =
  { topical: boolean } | { trait: Trait; limit: number; atMost: Tree<Trait>; above: Tree<Trait> };

export function decide<Trait extends string>(tree: Tree<Trait>, traits: Readonly<Record<Trait, number>>): boolean {
  return "topical" in tree ? tree.topical : decide(traits[tree.trait] <= tree.limit ? tree.atMost : tree.above, traits);
}
