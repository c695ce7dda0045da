/** Finds the lists and the cells that name several parties. */
import { splitExcept } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { sharesAmong } from "../columns/name-shares.ts";
import type { Study } from "../columns/study.ts";
import type { Each } from "../proposal.ts";
import type { Party } from "./parties.ts";

export function eachOf({ names, reference }: Party, maySplit: boolean): Each | undefined {
  const [column] = names;
  if (!column || reference) return undefined;
  if (names.some(({ isList }) => isList)) return { path: column.name.replace(/\.[^.]+$/, "") };
  if (!maySplit || names.length > 1) return undefined;
  const ways = [{ split: ";" }, { split: "|" }, { split: "\n" }, { split: ",", except: ", " }, { split: "," }];
  return ways.map((way) => ({ path: column.name, ...way })).find((each) => separates(column, each));
}

/** A comma also stands inside names, so its pieces must be names elsewhere in the column, or whole names of people. */
function separates(column: Column, each: Each): boolean {
  const values = [...column.values.keys()];
  const lists = values.map((value) => cut(value, each)).filter((pieces) => pieces.length > 1);
  if (lists.length === 0 || lists.length < values.length * 0.02) return false;
  if (each.split !== ",") return lists.length * 3 >= values.filter((value) => value.includes(",")).length;
  const pieces = lists.flat();
  if (pieces.filter((piece) => column.values.has(piece)).length >= pieces.length * 0.4) return true;
  const { person, maybePerson } = sharesAmong(pieces);
  return maybePerson >= 0.9 && person >= 0.15;
}

export function piecesOf({ values }: Column, each: Each): string[] {
  return [...values.keys()].flatMap((value) => cut(value, each));
}

function cut(value: string, { split = "", except }: Each): string[] {
  return splitExcept(value, [split], except);
}

/** The column of ids that lists one for each name of a split cell, and gives a name the same id each time. */
export function pairedIds(study: Study, names: Column, each: Each): Column | undefined {
  const lists = names.head.map((text) => cut(text ?? "", each));
  return study.known.find(({ field, column }) => {
    if (!/^(?:id|registrationNumber)$/.test(field) || study.taken.has(column)) return false;
    const rows = lists.flatMap((pieces, at) => {
      const ids = cut(column.head[at] ?? "", { ...each, except: undefined });
      return pieces.length > 1 && ids.length > 0 ? [{ pieces, ids }] : [];
    });
    const even = rows.filter(({ pieces, ids }) => pieces.length === ids.length);
    const pairs = new Set(even.flatMap(({ pieces, ids }) => pieces.map((piece, at) => `${piece}\n${ids[at]}`)));
    const named = new Set(even.flatMap(({ pieces }) => pieces));
    return even.length > 0 && even.length >= rows.length * 0.8 && pairs.size <= named.size * 1.02;
  })?.column;
}
