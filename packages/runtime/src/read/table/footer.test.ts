import { describe, expect, test } from "vitest";
import { readTable } from "../../../test/support/tables.ts";

const split = (lines: string[]): string[][] => lines.map((line) => line.split("|"));
const READERS = {
  csv: (lines: string[]) => readTable("a.csv", lines.join("\n").replaceAll("|", ";")),
  grid: (lines: string[]) => readTable("a.json", JSON.stringify(split(lines)), { header: true }),
};
const HEADER = "name|town|staff|sum";

function firms(count: number): { lines: string[]; staff: number; sum: number } {
  const rows = Array.from({ length: count }, (_, at) => [1 + (at % 5), 107 + at * 13] as const);
  return {
    lines: rows.map(([staff, sum], at) => `Firm ${at} Ltd|Orm|${staff}|${sum}`),
    staff: rows.reduce((all, [staff]) => all + staff, 0),
    sum: rows.reduce((all, [, sum]) => all + sum, 0),
  };
}

describe.each(Object.entries(READERS))("in a %s", (_, read) => {
  test.each([4, 97, 150])("sums and footnotes below %i rows are left out and reported", async (count) => {
    const { lines, staff, sum } = firms(count);
    const totals = [`All||${staff}|${sum}`, `All firms|||${sum}`];
    const notes = [
      "Compiled by the Ministry of Finance",
      "Amounts in EUR",
      "Subsidiaries have not been counted",
      "Luvut perustuvat yritysten omiin ilmoituksiin ja voivat muuttua.",
    ];
    for (const total of totals) {
      const { records, issues } = await read([HEADER, ...lines, total, ...notes.map((note) => `${note}|||`)]);
      expect([records.length, issues.map(({ code }) => code)]).toEqual([
        count,
        ["TOTAL_ROW", ...notes.map(() => "NOTE_ROW")],
      ]);
    }
  });

  test("a last row of sums is a total, whatever it is called", async () => {
    const { lines, staff, sum } = firms(6);
    expect((await read([HEADER, ...lines, `World||${staff}|${sum}`])).notices).toEqual(["TOTAL_ROW@8"]);
    expect((await read(["name|sum", "A|120", "B|31", "C|402", "Norden|553"])).notices).toEqual(["TOTAL_ROW@5"]);
  });

  test.each([4, 150])("names at the end of %i rows are records", async (count) => {
    const names = [
      "All Saints School|Orm|900|900000",
      "ALL||3|20",
      "Data for Good|Orm|1|1",
      "Association des amis du vieux port|||",
      "Ministry of the Interior and Public Works|||",
      "Société générale de banque S.A.|||",
      "Maria van der Berg|||",
      "We Are Tidewell Ltd.|||",
    ];
    const { records, notices } = await read([HEADER, ...firms(count).lines, ...names]);
    expect([records.length, notices]).toEqual([count + names.length, []]);
  });

  test.each([
    ["name|seats", "A|1", "B|2", "C|3", "D|6"],
    ["name|seats|sum", "A|1|500", "B|1|500", "C|1|500", "D|3|1500"],
    ["name|sum", "A|120", "B|31", "C|402", "D|553", "E|9"],
    ["purpose|sum", "Roads that have been flooded|1", "Aid for the homeless|2", "Costs which may arise later|"],
    ["name|sum", "A|1", "Compiled by Design|", "B|2"],
  ])("a table that only looks so is all data: %#", async (...lines) => {
    const { records, notices } = await read(lines);
    expect([records.length, notices]).toEqual([lines.length - 1, []]);
  });
});
