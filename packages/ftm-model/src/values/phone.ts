import type * as Phones from "libphonenumber-js/core";
import type { CleanOptions } from "./cleaner.ts";
import { lazyLibrary } from "./lazy.ts";

const phones = lazyLibrary<typeof Phones>("libphonenumber-js/core");
const metadata = lazyLibrary<Phones.MetadataJson>("libphonenumber-js/metadata.max.json");

const MAX_LENGTH = 250;
const KEYPAD = "22233344455566677778889999";
const VANITY_NUMBER = /^\+?[\d ().-]{3,}[A-Z]{3}[A-Z\d -]*$/;

/** A national number that is valid in two of the entity's countries is rejected, whichever was added first. */
export function cleanPhone(text: string, options: CleanOptions): string | null {
  if (text.length > MAX_LENGTH) return null;
  const written = dialLetters(text.normalize("NFKC").replace(/^\++/, "+"));
  const international = written.includes("+") ? parse(written) : null;
  if (international !== null) return international;
  const readings = new Set(options.countries?.().map((country) => parse(written, country)));
  readings.delete(null);
  const [reading = null] = readings;
  return readings.size === 1 ? reading : null;
}

function dialLetters(text: string): string {
  if (!VANITY_NUMBER.test(text) || text.includes("EXT")) return text;
  return text.replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 65));
}

function parse(text: string, country?: string): string | null {
  const { isSupportedCountry, parsePhoneNumberFromString } = phones();
  // A region such as gb-sct dials as its country does.
  const region = country?.split("-")[0]?.toUpperCase() as Phones.CountryCode | undefined;
  if (region !== undefined && !isSupportedCountry(region, metadata())) return null;
  const number = parsePhoneNumberFromString(text, region ? { defaultCountry: region } : {}, metadata());
  return number?.isValid() ? number.number : null;
}
