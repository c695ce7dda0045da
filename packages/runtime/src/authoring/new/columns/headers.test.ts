import { expect, test } from "vitest";
import { readHeader } from "./headers.ts";

test.each([
  ["VNDR_NM", "supplier name"],
  ["recipt_edrpou", "beneficiary registrationNumber"],
  ["BENEF_CNTRY", "beneficiary country"],
  ["donorlastname", "payer lastName"],
  ["Název dodavatele", "supplier name"],
  ["Код ЄДРПОУ переможця", "supplier registrationNumber"],
  ["EmpfaengerID", "beneficiary id"],
  ["Rechnungsbetrag", "payment amount"],
  ["Grant recipient name", "beneficiary name"],
  ["Nom de l'élu", "person name"],
  ["black", ""],
  ["direct", ""],
  ["count", ""],
])("%s is read as %j", (header, expected) => {
  const meaning = readHeader(header);
  expect(meaning ? `${meaning.subject} ${meaning.field}` : "").toBe(expected);
});
