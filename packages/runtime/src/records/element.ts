/** XML elements as records hold them. They are told by their shape, which survives the trip to a worker thread. */

import { memoize } from "@ftm-crawl/model/internal";
import { type Fields, isFields } from "./fields.ts";
import { ELEMENT_KEYS, Step } from "./step.ts";

/** The trimmed text of an element: null if it has none, undefined for an object that only holds other fields. */
export function elementText(element: Fields): string | null | undefined {
  // Most columns of an XML record come through here, and a key that is spelt out is read much faster.
  const content = "_content" in element && Object.hasOwn(element, "_content") ? element._content : undefined;
  const written = typeof content !== "string" && Object.hasOwn(element, "_text") ? element._text : content;
  const text = typeof written === "string" && String.prototype.trim.call(written);
  if (text) return text;
  for (const key of Object.keys(element)) if (!ELEMENT_KEYS.includes(key)) return undefined;
  return null;
}

/** Whether a value is an element that holds text or attributes. An empty one cannot be told from JSON's `{}`. */
export function isLeafElement(value: unknown): value is Fields {
  return (
    isFields(value) &&
    (Object.hasOwn(value, "_text") || Object.hasOwn(value, "_attrib") || Object.hasOwn(value, "_tail")) &&
    elementText(value) !== undefined
  );
}

/** An element's text; any other value as it is. */
export function unwrapElement(value: unknown): unknown {
  return isLeafElement(value) ? elementText(value) : value;
}

const inAnyNamespace = memoize((name: string) => new Step(`{}${name}`, "exact"));

/** The children of an XML element with this name, whichever prefix the server gave their namespace. */
export function children(element: unknown, name: string): unknown[] {
  const step = inAnyNamespace(name);
  return isFields(element)
    ? Object.keys(element)
        .filter(step.answersTo)
        .flatMap((key) => element[key])
    : [];
}

/** The first element at the end of a chain of names. */
export function child(element: unknown, ...names: string[]): unknown {
  return names.reduce((parent, name) => children(parent, name)[0], element);
}

export function contentOf(element: unknown): string | undefined {
  return isFields(element) ? (elementText(element) ?? undefined) : undefined;
}

export function attribute(element: unknown, name: string): string | undefined {
  return isFields(element) && isFields(element._attrib) ? element._attrib[name]?.toString() : undefined;
}
