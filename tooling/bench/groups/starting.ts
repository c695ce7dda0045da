/** `crawl new` on a file of donations, and what the guessed schemata in its mapping cost a crawl. */
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@ftm-crawl/testing/random";
import { type Bench, crawl, fromNothing, measure, report, runOnce, times } from "../measure.ts";
import { table, writePieces } from "../write-lines.ts";

const SIZES = [300, 300_000];
const GIVEN_NAMES = ["Peter", "Maria", "John", "Quin", "Anna", "Ravi"];
const ENDINGS = ["Ltd", "GmbH", "Foundation", "Logistics"];
const GUESS = /schema: \{.*guess.*/;

const random = seeded(1);

function word(): string {
  const syllable = (): string => random.pick([..."bdklmnrst"]) + random.pick([..."aeiou"]);
  return `Z${syllable()}${syllable()}${syllable()}k`;
}

function donationAt(index: number): string {
  const donor = random.int(3) > 0 ? `${random.pick(GIVEN_NAMES)} ${word()}` : `${word()} ${random.pick(ENDINGS)}`;
  return `T${index * 7},${donor},Committee ${random.int(300)},${random.int(9000)}.50,2020-0${1 + random.int(9)}-15`;
}

export function starting(bench: Bench): void {
  const file = join(bench.folder, "donations.csv");
  const [guessed, fixed] = ["datasets/gifts", "fixed/gifts"].map((path) => join(bench.folder, path)) as [
    string,
    string,
  ];
  const start = {
    ...crawl("new", "gifts", "--from", file),
    before: () => rmSync(guessed, { recursive: true, force: true }),
  };
  for (const size of SIZES) {
    writePieces(file, table("id,donor,recipient,amount,date", size, donationAt));
    runOnce(bench, start);
    cpSync(guessed, fixed, { recursive: true });
    const config = readFileSync(join(guessed, "config.yml"), "utf8");
    if (!GUESS.test(config)) throw new Error("crawl new wrote no guess, so there is nothing to compare.");
    writeFileSync(join(fixed, "config.yml"), config.replace(GUESS, "schema: LegalEntity"));
    const { made, withGuess, without } = measure(bench, {
      made: start,
      withGuess: fromNothing(bench, crawl(guessed)),
      without: fromNothing(bench, crawl(fixed)),
    });
    const rows = size.toLocaleString("en");
    report(`crawl new, ${rows} rows`, made, `${times(made.seconds / withGuess.seconds)} their crawl`);
    report(`a guessed schema, ${rows} rows`, withGuess, `${times(withGuess.seconds / without.seconds)} a fixed one`);
  }
  rmSync(join(bench.folder, "datasets"), { recursive: true });
}
