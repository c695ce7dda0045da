/** The fixed text of an entity's JSON, worked out once for each sequence of properties. Sources have few of those. */
import { compareText, type Property, type Schema, type Slot } from "@ftm-crawl/model";
import { type PackedText, packText } from "./byte-writer.ts";

export interface FixedText {
  /** In order of name: each slot's position, and all that stands between the previous value and its first. */
  fields: { slot: number; opening: PackedText }[];
  closing: PackedText;
}

/** A node of a tree, reached by a sequence of properties that ends in `last`. */
interface Order {
  last: Property | null;
  longer: Order[];
  text: FixedText | null;
}

const MAX_ORDERS = 20_000;
const roots = new Map<Schema, Order>();
let orders = 0;

export function fixedTextOf(schema: Schema, slots: readonly Slot[]): FixedText {
  if (orders > MAX_ORDERS) {
    roots.clear();
    orders = 0;
  }
  if (!roots.has(schema)) roots.set(schema, { last: null, longer: [], text: null });
  let order = roots.get(schema) as Order;
  for (let index = 0; index < slots.length; index++) order = followedBy(order, (slots[index] as Slot).property);
  order.text ??= spell(schema, slots);
  return order.text;
}

function followedBy({ longer }: Order, last: Property): Order {
  for (let index = 0; index < longer.length; index++) if (longer[index]?.last === last) return longer[index] as Order;
  orders++;
  longer.push({ last, longer: [], text: null });
  return longer.at(-1) as Order;
}

function spell(schema: Schema, slots: readonly Slot[]): FixedText {
  const head = `,"schema":"${schema.name}","properties":{`;
  const fields = slots
    .map(({ property: { name } }, slot) => ({ name, slot }))
    .sort((a, b) => compareText(a.name, b.name))
    .map(({ name, slot }, index) => ({ slot, opening: packText(`${index === 0 ? head : "],"}"${name}":[`) }));
  return { fields, closing: packText(fields.length === 0 ? `${head}}` : "]}") };
}
