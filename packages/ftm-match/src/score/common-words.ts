/** Words that are common in the world, although a short list may hold each of them only once. */
import { soundOf } from "../names/sound.ts";
import { type Word, wordSet } from "../names/word.ts";

export const COMMON_NAMES =
  wordSet(`john james william robert michael david richard thomas charles george joseph peter paul henry
  edward daniel mark andrew mary anna maria elizabeth sarah jose juan luis carlos antonio francisco manuel jesus jorge pedro
  miguel ana jean pierre marie hans muhammad mohammed mohamed mohammad ahmed ahmad ali hassan hussein husayn abdul abdullah abu
  omar umar ibrahim mahmoud mustafa khalid said yusuf rahman din reza khan shah aleksandr alexander sergei vladimir andrei
  dmitri aleksei ivan nikolai mikhail igor yuri viktor elena olga natalia aleksandrovich vladimirovich nikolaevich ivanovich
  sergeevich smith jones williams brown johnson taylor miller wilson davis garcia rodriguez martinez hernandez lopez gonzalez
  perez sanchez fernandez silva santos muller schmidt ivanov wang li zhang liu chen yang huang wu wei kim park choi nguyen
  tran thi singh kumar patel sharma`);

/** What a body does or is, or where: many unrelated names share these. In the spelling of organisation-name.ts. */
export const GENERIC_WORDS =
  wordSet(`international national global world worldwide group holding services technology industries
  industrial trading trade general management investment capital finance financial bank fund trust insurance partners
  associates association foundation society institute university college school center organization agency office bureau
  department ministry committee council union federation party movement front development research engineering construction
  manufacturing production products systems solutions enterprises business commercial consulting marketing logistics transport
  shipping marine maritime airlines airways aviation energy power oil gas petroleum mining steel metal chemical chemicals
  pharma pharmaceutical pharmaceuticals medical health healthcare electronics electronic electric electrical communications
  telecom media software data digital network networks food foods motor motors machinery equipment materials properties
  property real estate import export exchange resources ventures laboratories works plant factory design scientific science
  state public central united new royal koninklijke brothers sons branch division subsidiary maatschappij stichting beheer
  societe sociedad gesellschaft verwaltung comercial comercializadora inversiones servicios inmobiliaria distribuidora
  constructora zavod europe european asia america american africa pacific east west north south`);

const COMMON_SOUNDS = new Set([...COMMON_NAMES].map(soundOf));
const GENERIC_SOUNDS = new Set([...GENERIC_WORDS].map(soundOf));

export function isCommonName({ sound }: Word): boolean {
  return COMMON_SOUNDS.has(sound);
}

export function isGenericWord({ sound }: Word): boolean {
  return GENERIC_SOUNDS.has(sound);
}
