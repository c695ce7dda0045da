import { detachedText } from "@ftm-crawl/model/internal";
import { SaxesParser, type SaxesTagPlain } from "saxes";
import { CrawlError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import type { Fields } from "../../records/fields.ts";
import { type MarkupNode, shownText } from "../../records/shown-text.ts";
import { tooLarge } from "../too-large.ts";
import { recordTooLarge, tooDeep } from "./refusals.ts";
import type { XmlPlace } from "./types.ts";
import { isDeclaration, Namespaces } from "./xml-names.ts";
import type { Chain, XmlPath } from "./xml-path.ts";

const TEXT_MARKUP = /^(?:\w+:)?(?:p|div|br|[ou]l|span|del|ins|strong|em)$/;
const INNER_MARKUP = /^(?:\w+:)?(?:p|div|br|[ou]l|span|del|ins|strong|em|li|su[bp]|[abisu])$/;

interface OpenElement extends MarkupNode {
  parent: OpenElement | undefined;
  depth: number;
  namespaces: Namespaces;
  /** Where the element lies, unless it is deep inside a record. */
  place: Chain | undefined;
  /** Set in a record and its descendants. */
  fields: Fields | undefined;
  lastChild: Fields | undefined;
  /** Its text and elements in order, inside a record. */
  children: MarkupNode[];
  /** Whether it has text beside its children. */
  isMixed: boolean;
}

/** Builds a record from each element at a path. Entities that a DTD defines are refused, never expanded. */
export class XmlRecordParser {
  private readonly parser = new SaxesParser();
  private open: OpenElement;
  /** Those that are complete, and that `write` has not given yet. */
  readonly records: Fields[] = [];
  /** The outermost open record and those inside it, in the order in which they began. */
  private pending: Fields[] = [];
  private recordStart = 0;
  private lastTag = 0;
  /** Of the tag at hand. Looking into an empty set of attributes would cost more than the rest of a tag. */
  private attributeCount = 0;

  constructor(
    private readonly path: XmlPath,
    private readonly tagsRecords: boolean = false,
  ) {
    this.open = openElement(undefined, { name: "", attributes: {} }, new Namespaces(), path.document);
    this.parser.on("attribute", () => this.attributeCount++);
    this.parser.on("opentag", (tag) => this.start(tag));
    this.parser.on("closetag", () => this.end());
    this.parser.on("text", (text) => this.addText(text));
    this.parser.on("cdata", (text) => this.addText(text));
    this.parser.on("error", (error) => {
      throw badXml(error);
    });
  }

  /** Goes on from a place outside all records, in a document whose earlier text another parser has read. */
  resume({ openTags, line, column }: XmlPlace): this {
    this.parser.write(openTags);
    this.parser.line = line;
    this.parser.column = column;
    return this;
  }

  /** The records that this text completes. `null` ends the document. */
  write(text: string | null): Fields[] {
    this.parser.write(text);
    const { position } = this.parser;
    if (position - this.lastTag > LIMITS.cellBytes) throw tooLarge("cellBytes");
    if (this.open.fields && position - this.recordStart > LIMITS.recordBytes) throw recordTooLarge();
    return this.records.splice(0);
  }

  private start(tag: SaxesTagPlain): void {
    const { name, attributes } = tag;
    const parent = this.open;
    if (parent.depth >= LIMITS.nesting) throw tooDeep();
    this.lastTag = this.parser.position;
    let { namespaces } = parent;
    let hasAttributes = false;
    if (this.attributeCount > 0) {
      this.attributeCount = 0;
      for (const attribute in attributes) {
        if (isDeclaration(attribute)) namespaces = namespaces.declare(attribute, attributes[attribute] as string);
        else hasAttributes = true;
      }
    }
    const mayBeRecord = !parent.fields || parent.depth === 1 || this.path.hasAnyDepth;
    const place = parent.place && mayBeRecord ? this.path.enter(parent.place, name) : undefined;
    this.open = openElement(parent, tag, namespaces, place);
    if (place?.isRecord && this.onlyWraps(parent)) {
      parent.fields = undefined;
      this.pending = [];
    }
    if (!parent.fields) {
      if (!place?.isRecord) return;
      this.recordStart = this.lastTag;
    }

    const fields: Fields = hasAttributes ? { _attrib: attributeFields(attributes, namespaces) } : {};
    if (place?.isRecord && this.tagsRecords) fields._tag = name.slice(name.indexOf(":") + 1);
    this.open.fields = fields;
    if (place?.isRecord) this.pending.push(fields);
    if (!parent.fields) return;
    if (!parent.lastChild) parent.isMixed = String(parent.fields._text ?? "").trim() !== "";
    parent.lastChild = fields;
    addNode(parent, this.open);
    addChild(parent.fields, parent.namespaces.keyOf(name, namespaces), fields);
  }

  /** In <item><item/><item/></item>, "item" means the children. "//item" also means a root with fields of its own. */
  private onlyWraps({ depth, fields, lastChild }: OpenElement): boolean {
    return depth === 1 && !(this.path.hasAnyDepth && (lastChild || fields?._attrib));
  }

  private end(): void {
    const element = this.open;
    const { parent = element, fields } = element;
    this.open = parent;
    this.lastTag = this.parser.position;
    if (!fields) return;
    if (element.isMixed || (parent.fields && element.lastChild && holdsOnlyMarkup(element)))
      fields._content = shownText(element);
    if (parent.fields) return;
    for (const record of this.pending) this.records.push(record);
    this.pending.length = 0;
  }

  private addText(slice: string): void {
    const { open } = this;
    if (!open.fields || slice === "") return;
    const text = detachedText(slice);
    addNode(open, { type: "text", data: text });
    if (!open.lastChild) open.fields._text = (open.fields._text ?? "") + text;
    else {
      open.lastChild._tail = (open.lastChild._tail ?? "") + text;
      open.isMixed ||= text.trim() !== "";
    }
  }
}

function openElement(
  parent: OpenElement | undefined,
  { name, attributes }: Pick<SaxesTagPlain, "name" | "attributes">,
  namespaces: Namespaces,
  place: Chain | undefined,
): OpenElement {
  const depth = parent ? parent.depth + 1 : 0;
  return {
    type: "tag",
    name,
    attribs: attributes,
    children: [],
    parent,
    depth,
    namespaces,
    place,
    fields: undefined,
    lastChild: undefined,
    isMixed: false,
  };
}

/** Most elements hold one node, and a first `push` would make room for seventeen. */
function addNode(element: OpenElement, node: MarkupNode): void {
  if (element.children.length === 0) element.children = [node];
  else element.children.push(node);
}

/** Paragraphs, lists and styled words, with no text beside them. */
function holdsOnlyMarkup({ children = [] }: MarkupNode, markup: RegExp = TEXT_MARKUP): boolean {
  return children.every(
    (child) => child.type === "text" || (markup.test(child.name ?? "") && holdsOnlyMarkup(child, INNER_MARKUP)),
  );
}

function attributeFields(attributes: Record<string, string>, namespaces: Namespaces): Fields {
  const fields: Fields = {};
  for (const name in attributes)
    if (!isDeclaration(name)) fields[namespaces.keyOf(name)] = detachedText(attributes[name] as string);
  return fields;
}

function addChild(fields: Fields, key: string, child: Fields): void {
  const earlier = fields[key];
  if (Array.isArray(earlier)) earlier.push(child);
  else fields[key] = typeof earlier === "object" ? [earlier, child] : child;
}

function badXml(cause: Error): CrawlError {
  const message = cause.message.replace(/^(\d+):(\d+): (.*?)\.?$/s, "Invalid XML at line $1, column $2: $3.");
  const hint = message.includes("undefined entity")
    ? "Entities are never expanded, apart from XML's own five and character numbers such as &#160;."
    : "Check that the file is complete, or set read.format if it is not XML.";
  return new CrawlError("BAD_XML", message, { hint, cause });
}
