const words = (text: string) => text.trim().split(/\s+/);

/** Topics that have nothing in common. They show how close an encoder puts the words of one topic, and of two. */
export const ENGLISH_TOPICS = `volcano lava eruption crater ash magma
guitar concert album singer drummer melody
tax budget deficit spending revenue treasury
harbour ship cargo captain anchor voyage
priest sermon parish altar bishop prayer
server database query software password network
tractor harvest wheat barn soil farmer
tennis racket tournament umpire champion coach
vaccine virus infection fever clinic epidemic
senate ballot candidate campaign voter governor
oven recipe garlic sauce chef dinner
galaxy orbit telescope comet gravity astronaut`
  .split("\n")
  .map(words);

/** The same in other languages, whose words an encoder knows less well. */
export const FOREIGN_TOPICS = `Vulkan Lava Ausbruch Krater Asche Magma
guitarra concierto álbum cantante batería melodía
impôt budget déficit dépenses recettes trésor
porto nave carico capitano ancora viaggio
священник проповедь приход алтарь епископ молитва
serwer baza zapytanie oprogramowanie hasło sieć
tractor oogst tarwe schuur bodem boer
tênis raquete torneio árbitro campeão treinador
aşı virüs enfeksiyon ateş klinik salgın
参议院 选票 候选人 竞选 选民 州长
ugn recept vitlök sås kock middag
galaksi orbit teleskop komet gravitasi astronaut`
  .split("\n")
  .map(words);

/** Strings of no language. An encoder puts the words that it does not know among them. */
export const NONSENSE = words(`bamurel Tokisan vilorpa Gendrusa fapilon Rusketo mordavil Zanupe kelistor Pivonar
  dulmesa Nograti selubin Varkemo tirpalu Losfedin gumaris Bekorla nivestu Ralpogi skorbelt Fluntig prawneck Drommelt
  glitzom Wrastup krendish Splorn hjkwt Qpxmz vrtlk Zxnbq wmfgy Ktvsj oqiuz Yrxeh`);

/** Kinds of word that are alike without being a topic. */
export const KINDS = {
  blandness: words(
    "thing way make get go say good very people time want take know new also other the and not but if this",
  ),
  names: words("Smith Maria Johnson Garcia Peter Anna Meyer David Ivanov Rossi Sarah Martin"),
  amounts: words("Monday Friday January October three twenty million percent week year hour kilometre"),
};
