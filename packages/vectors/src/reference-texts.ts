/** Sentences with no subject in common, in several registers. What their vectors share is the encoder's own bias. */
export const UNRELATED_TEXTS = `The river floods the valley every spring, when the snow melts in the mountains.
The court sentenced the accused to five years in prison.
Bake the dough in a hot oven until the crust turns brown.
The goalkeeper saved a penalty in the last minute of the match.
The central bank raised interest rates to slow inflation.
The doctor prescribed an antibiotic for the infection in her lungs.
The orchestra played a symphony by a young composer.
The telescope found a planet that circles a distant star.
In 1648 the king signed a treaty that ended the long war.
He was born in a small town and studied law before he entered politics.
The function returns an error if the file cannot be opened.
Wolves hunt in packs and can travel great distances at night.
The bridge, completed in 1932, carries two railway lines and a road.
Voters will elect a new parliament in the autumn.
The novel tells the story of two sisters who inherit a farm.
Every prime number greater than two is odd.
I think we should move the meeting to Thursday, if that suits everyone.
The monks gather in the chapel for prayer before dawn.
Acids react with most metals and give off hydrogen.
The company reported higher sales and plans to hire 300 workers.
She opened the door quietly and looked down the empty corridor.
The city has a population of about 240,000 and lies on the southern coast.
Pupils sit their final examinations at the age of eighteen.
The film won three awards, including one for best director.
The engine delivers its power to the rear wheels through a manual gearbox.
Verbs in this language change their endings to show tense and person.
Farmers sow wheat in October and harvest it in July.
How do I reset the password on my phone?
The painter worked in oils and preferred portraits to landscapes.
Some philosophers argue that all knowledge comes from experience.
Our hotel room was clean, but the flight home was delayed.
The regiment attacked at dawn and suffered heavy losses.
Genes are copied each time that a cell divides.
However, this view has been disputed, and the evidence remains unclear.
A transformer changes the voltage of an alternating current.
My grandmother knitted a woollen scarf for each of the children.
The term is also used more widely for several related forms.
Strong winds and heavy rain are expected over the weekend.
The tenant must give two months' notice in writing.
The tribes of the region traded salt, furs and pottery for centuries.`.split("\n");

/** The first of those sentences, each in another language. */
export const TRANSLATIONS = `Der Fluss überschwemmt jedes Frühjahr das Tal, wenn in den Bergen der Schnee schmilzt.
Sąd skazał oskarżonego na pięć lat więzienia.
Hornea la masa en un horno caliente hasta que la corteza se dore.
Вратарь отразил пенальти на последней минуте матча.
中央银行提高了利率以抑制通货膨胀。
Doktor, akciğerlerindeki iltihap için ilaç yazdı.`.split("\n");
