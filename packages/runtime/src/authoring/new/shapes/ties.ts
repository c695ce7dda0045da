/** How the party that a row is about is linked to the others in it: owners, officers, employers and clients. */
import { getSchema, type Schema, type SchemaName } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { KIND_SUBJECTS, type Subject, subjectsIn } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import { Phrases } from "../columns/phrases.ts";
import { distinctIn } from "../columns/row-groups.ts";
import { headerWords } from "../columns/spelling.ts";
import type { Study, Understood } from "../columns/study.ts";
import { kindCalled, schemaOf } from "../parties/kinds.ts";
import type { Party } from "../parties/parties.ts";
import type { Rule } from "../proposal.ts";
import { RuleMaker } from "../rules.ts";
import { AFFILIATIONS, PAY } from "../words/values.ts";
import { labelOf, relationsCalled, statedShare } from "./relations.ts";

export interface Tie {
  schema: SchemaName;
  /** The owner, the director, the employee or the agent. */
  from: Party;
  to: Party;
  /** Says row by row which link it is. */
  label?: Column | undefined;
  /** The header of the second party, where nothing else says what the link is. */
  role?: string | undefined;
}

const TIE_FIELDS = ["position", "relation", "label", "startDate", "endDate", "date", "percentage", "sharesCount"];
const TITLE_ROLES: Subject[] = ["owner", "officer", "asset"];
const pay = new Phrases({ pay: PAY });
const affiliations = new Phrases<SchemaName>(AFFILIATIONS);

export function tieBetween(study: Study, main: Party, other: Party): Tie | undefined {
  const orders: [Party, Party][] = [
    [other, main],
    [main, other],
  ];
  const first = (tie: (study: Study, from: Party, to: Party) => Tie | undefined): Tie | undefined =>
    orders.map(([from, to]) => tie(study, from, to)).find(Boolean);
  return first(byHeaders) ?? first(byKinds) ?? unstated(study, main, other);
}

function schemaFor(study: Study, party: Party): Schema {
  return party.reference?.schema ?? schemaOf(study, party);
}

function canBe(schema: Schema, range: SchemaName): boolean {
  return schema.isA(range) || getSchema("Company").isA(schema.name);
}

function labelBetween(study: Study, from: Party, to: Party): Column | undefined {
  const own = [...from.known, ...to.known].filter(({ field, group }) => group && /^(?:position|relation)$/.test(field));
  const loose = study.known.filter(
    ({ field, isLoose, column }) => isLoose && !column.name.includes(".") && /^(?:position|relation)$/.test(field),
  );
  const headed = [
    ...study.bare("relation", "position"),
    ...study.bare("title").filter((title) => statedShare(title) > 0),
    ...[...own, ...loose].map(({ column }) => column),
  ];
  const names = [...from.names, ...to.names];
  const label = labelOf(study, [...new Set(headed)]);
  // The items of another list say nothing of these two.
  const isApart =
    label?.name.includes(".") &&
    label.isList &&
    !names.some(({ name }) => name.split(".")[0] === label.name.split(".")[0]);
  return label && !names.includes(label) && !isApart ? label : undefined;
}

/** A file of shareholders need not say so again in a header: they are those who vary most. */
function roleIn(study: Study, party: Party, other: Party): Subject | undefined {
  const [titled] = subjectsIn(study.title);
  if (!party.group) return titled;
  const distinct = ({ names }: Party): number => distinctIn(names, study.survey.count);
  const isUnsaid = !party.reference && (party.isGuessed || !party.subject) && other.subject !== titled;
  const isListed = other.subject === "company" || (other.names.length > 0 && distinct(party) > distinct(other));
  return isUnsaid && isListed && TITLE_ROLES.includes(titled as Subject) ? titled : party.subject;
}

/** A header, or the file's name, gives one of them a role such as owner. */
function byHeaders(study: Study, from: Party, to: Party): Tie | undefined {
  const [start, end] = [schemaFor(study, from), schemaFor(study, to)];
  const role = roleIn(study, from, to);
  const otherRole = to.group ? roleIn(study, to, from) : undefined;
  if (!start.isA("LegalEntity")) return undefined;
  const isAbove =
    (otherRole === "owner" && !/parent|ultimate/.test(from.group)) ||
    otherRole === "officer" ||
    /parent|ultimate/.test(to.group);
  const isHuman = to.known.some(({ field }) => field === "firstName");
  if ((role === "owner" || otherRole === "asset") && !isAbove && !isHuman && canBe(end, "Asset")) {
    // "Parent" and "child" may head the ends of any link, whose label then says something else.
    const [label] = /parent|child/.test(from.group + to.group) ? study.bare("relation", "label") : [];
    const isBelied = label && statedShare(label, "Ownership") < 0.8;
    return isBelied ? { schema: "UnknownLink", from, to, label } : { schema: "Ownership", from, to };
  }
  if (role === "officer" && !isAbove && canBe(end, "Organization"))
    return {
      schema: "Directorship",
      from,
      to,
      label: labelBetween(study, from, to),
    };
  if (otherRole === "relative" && start.isA("Person") && end.isA("Person")) {
    const label = labelBetween(study, from, to);
    return { schema: "Family", from, to, label };
  }
  if (otherRole === "employer" && start.isA("Person")) return { schema: "Employment", from, to };
  if (otherRole === "registrant" && role === "lobbyist" && start.isA("Person"))
    return { schema: "Employment", from, to };
  const isAgent = role === "lobbyist" || role === "registrant" || (/lobb/i.test(study.title) && role !== "client");
  // A firm beside a client acts for it. A person under "principal" is more likely to head it.
  if (otherRole === "client" && start.isA("Organization") && !end.isA("Person"))
    return { schema: "Representation", from, to };
  return (otherRole === "client" || otherRole === "employer") && isAgent
    ? { schema: "Representation", from, to }
    : undefined;
}

/** Someone beside an organisation, a ship or a plane belongs to it in the way that a role or a stake shows. */
function byKinds(study: Study, from: Party, to: Party): Tie | undefined {
  const [start, end] = [schemaFor(study, from), schemaFor(study, to)];
  const isHeld = end.isA("Vehicle") || (end.isA("Organization") && !start.isA("Organization"));
  const isPlain = !to.group || to.subject === "campaign" || KIND_SUBJECTS.includes(to.subject as Subject);
  if (!isHeld || !isPlain || !start.isA("LegalEntity")) return undefined;
  const label = labelBetween(study, from, to);
  const stakes = study.known.filter(({ field }) => field === "percentage" || field === "sharesCount");
  if (!label && stakes.length > 0 && canBe(end, "Asset")) return { schema: "Ownership", from, to };
  const said = (texts: string[]): SchemaName[] => texts.flatMap((text) => affiliations.within(headerWords(text)));
  const isPaid = study.survey.columns.some(({ name }) => pay.within(headerWords(name)).length > 0);
  const isStaff =
    start.isA("Person") &&
    end.isA("Organization") &&
    ((isPaid && from.subject !== "officer") || said([study.title, from.group]).includes("Employment"));
  if (isStaff && !relationsCalled(study.title).includes("Directorship")) return { schema: "Employment", from, to };
  // A "department" whose values name no body is a place.
  if (to.subject === "publicBody" && !label && to.names[0] && nameShares(to.names[0]).named < 0.15) return undefined;
  // A member of parliament is no member of the company beside their name.
  const isJoined =
    to.subject === "campaign" || ((to.subject === "organization" || !!to.reference) && !end.isA("Company"));
  const [titled] = relationsCalled(study.title).filter((one) => one === "Ownership" || one === "Directorship");
  if (!titled && isJoined && said([from.group, study.title]).includes("Membership"))
    return { schema: "Membership", from, to };
  const isSeated = end.isA("PublicBody") && start.isA("Person") && !label && subjectsIn(study.title)[0] === "person";
  if (isSeated && kindCalled(study.title) === undefined) return { schema: "Membership", from, to };
  if (to.subject === "campaign" && !label) return undefined;
  return { schema: titled ?? "UnknownLink", from, to, label, role: label ? undefined : roleOf(from.group ? from : to) };
}

/** Two parties in one row are linked, though only a label can say how. The first column is the link's first end. */
function unstated(study: Study, main: Party, other: Party): Tie | undefined {
  const [name] = other.names;
  const isPlain =
    other.reference ||
    (name &&
      (other.names.length > 1 ||
        (name.isList || name.name.includes(".") ? nameShares(name).sure >= 0.6 : nameShares(name).named >= 0.3)));
  if (!isPlain) return undefined;
  const place = ({ names, reference }: Party): number =>
    study.survey.columns.indexOf((reference?.column ?? names[0]) as Column);
  const [from, to] = place(main) < place(other) ? [main, other] : [other, main];
  const label = labelBetween(study, from, to);
  const isOfBoth = label && study.known.some(({ column, field }) => column === label && field === "relation");
  const stakes = study.bare("percentage", "sharesCount").length > 0;
  const [titled] = relationsCalled(study.title).filter((one) => one === "Family" || one === "Associate");
  const isTelling = isOfBoth || (label && !study.bare("position").includes(label));
  return {
    schema: titled ?? "UnknownLink",
    from,
    to,
    label: isTelling ? label : undefined,
    role: isTelling || stakes ? undefined : roleOf(other),
  };
}

function roleOf({ names, subject, isLoose, isGuessed }: Party): string | undefined {
  const isKind = !isLoose && !isGuessed && (!subject || KIND_SUBJECTS.includes(subject));
  return names.length === 1 && !isKind ? names[0]?.name : undefined;
}

/** Made before the parties, so that a role goes to the link. `isOnly`: columns that name nobody are about it. */
export function tieRules(study: Study, { schema, from, to, label, role }: Tie, isOnly: boolean): Rule[] {
  const isOwn = (one: Understood): boolean => (one.group ? from.known.includes(one) || to.known.includes(one) : isOnly);
  const known = study.known.filter((one) => TIE_FIELDS.includes(one.field) && isOwn(one));
  const isPersonal = schema === "Family" || schema === "Associate";
  const maker = new RuleMaker(study, [getSchema(label ? "Ownership" : isPersonal ? "UnknownLink" : schema)]);
  maker.add("role", label);
  // Between two people, a job is one's own and no role in the link.
  maker.addKnown(isPersonal || role ? known.filter(({ field }) => field !== "position") : known);
  // Or else it is a form of address.
  const isRole = (title: Column): boolean =>
    shareOf(title, (value) => value.length > 4 || relationsCalled(value).length > 0) > 0.8;
  const titles = isOnly && !isPersonal ? study.bare("title") : [];
  maker.add(
    "role",
    titles.find((title) => isRole(title) && ![...from.names, ...to.names].includes(title)),
  );
  if (role && !maker.ruleFor("role"))
    maker.rules.push({ property: getSchema("UnknownLink").property("role"), columns: [], literal: role });
  return maker.rules;
}
