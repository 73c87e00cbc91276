/** Words that keep their stop, with what each stands for where that is a word of WordNet's. */
const table = (list: string): Map<string, string | undefined> =>
  new Map(list.split(/\s+/).map((entry) => entry.split("=") as [string, string?]) as [string, string][]);

/** These lead up to something, so no sentence ends with one. */
const LEADING = table(
  "mr mrs drs messrs mme prof=professor vs cf viz e.g i.e eg ie approx=approximately incl excl esp",
);
const ANYWHERE = table(`etc al ibid inc corp=corporation ltd pvt bros jr sr ph.d dr st mt ave=avenue blvd=boulevard rd
  dept=department govt=government univ=university assn=association assoc natl=national intl=international misc
  lt=lieutenant capt=captain sgt=sergeant cmdr=commander gov=governor supt=superintendent
  jan=january feb=february apr=april jun=june jul=july aug=august sep=september sept=september oct=october
  nov=november dec=december tues=tuesday thurs=thursday fri=friday calif=california fla=florida
  tbsp=tablespoon tsp=teaspoon oz=ounce lb=pound lbs=pound ft=foot sq=square hr=hour hrs=hour spp resp`);
/** In lower case these are words, or units that can end a sentence. */
const IF_CAPITALISED = table(`ms gen=general col=colonel maj=major adm=admiral sen=senator rep=representative
  rev=reverend hon pres=president co=company`);
const BEFORE_NUMBER = table(`no=number nos=number nr=number fig=figure figs=figure vol=volume vols=volume p=page pp=page
  ch=chapter chap=chapter sec=section sect=section art=article para=paragraph eq=equation eqs=equation ref=reference
  refs=reference tab=table ext=extension tel=telephone apt=apartment mar=march est ca c v op rs`);

/** Whether the stop after a word belongs to it. `key` is the word in lower case. */
export function isAbbreviation(key: string, capitalised: boolean, beforeNumber: boolean): boolean {
  if (LEADING.has(key) || ANYWHERE.has(key)) return true;
  return (capitalised && IF_CAPITALISED.has(key)) || (beforeNumber && BEFORE_NUMBER.has(key));
}

/** `key` has its stop, here and below. */
export const leadsOn = (key: string): boolean => LEADING.has(key.slice(0, -1));

export function inFull(key: string): string | undefined {
  const word = key.slice(0, -1);
  return LEADING.get(word) ?? ANYWHERE.get(word) ?? IF_CAPITALISED.get(word) ?? BEFORE_NUMBER.get(word);
}
