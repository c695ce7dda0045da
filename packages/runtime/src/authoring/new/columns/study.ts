/** A source while its entities are worked out: what its headers mean, and which columns are spoken for. */

import type { Survey } from "../records/survey.ts";
import type { Column } from "./column.ts";
import { type Field, type Meaning, type Subject, subjectsIn } from "./headers.ts";
import { meaningOf } from "./meaning.ts";
import { nameShares } from "./name-shares.ts";

export interface Understood extends Meaning {
  column: Column;
}

export interface Surveyed {
  name: string;
  /** The file's name, or the name of the list in it. */
  title: string;
  survey: Survey;
}

export class Study {
  readonly name: string;
  readonly title: string;
  readonly survey: Survey;
  readonly known: Understood[];
  readonly taken = new Set<Column>();
  /** The ids that some party has taken as its key. */
  readonly keys = new Set<Column>();
  /** Why a column that came close gives no property. */
  readonly misfits = new Map<Column, string>();
  readonly warnings: string[] = [];

  constructor({ name, title, survey }: Surveyed, nameColumn?: string) {
    this.name = name;
    this.title = title;
    this.survey = survey;
    const hasName = survey.columns.some((column) => column.name === nameColumn);
    this.known = survey.columns.flatMap((column): Understood[] => {
      if (column.name === nameColumn) return [{ group: "", field: "fullName", column }];
      const meaning = column.filled > 0 && meaningOf(column);
      if (hasName && meaning && !meaning.group && /^name|^(?:full|legal|first|last)Name/.test(meaning.field)) return [];
      return meaning ? [{ ...meaning, column }] : [];
    });
    // Without a target, a "source" of names is no edge's end, but where something came from.
    for (const one of this.bare("to").length > 0 ? [] : this.known)
      if (
        one.field === "from" &&
        !one.group &&
        (this.mentions("payment") || this.bare("amount").length > 0) &&
        nameShares(one.column).sure >= 0.5
      )
        Object.assign(one, { group: "source", subject: "payer", field: "name" });
  }

  /** The columns that hold one of these fields for the row itself, in the order of the fields. */
  bare(...fields: Field[]): Column[] {
    return fields.flatMap((field) =>
      this.known.filter((one) => one.field === field && !one.group).map(({ column }) => column),
    );
  }

  /** The filled columns whose headers are not understood. */
  unknown(): Column[] {
    return this.survey.columns.filter(
      (column) => column.filled > 0 && !this.known.some((one) => one.column === column),
    );
  }

  /** Whether the title or a header has a word for this. */
  mentions(subject: Subject): boolean {
    return [this.title, ...this.survey.columns.map(({ name }) => name)].some((text) =>
      subjectsIn(text).includes(subject),
    );
  }
}
