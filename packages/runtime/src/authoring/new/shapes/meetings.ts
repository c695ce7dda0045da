/** A row that records a meeting: who received whom, when, and about what. */
import { getSchema, type Schema } from "@ftm-crawl/model";
import type { Column } from "../columns/column.ts";
import { shareOf } from "../columns/fit.ts";
import { type Field, type Subject, subjectsIn } from "../columns/headers.ts";
import { holdsDates } from "../columns/meaning.ts";
import { distinctIn } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import type { Party } from "../parties/parties.ts";
import { partyQuery } from "../parties/party-entity.ts";
import { type ProposedEntity, type Query, standIn } from "../proposal.ts";
import { RuleMaker } from "../rules.ts";
import { asideQueries } from "./asides.ts";
import { addAnyDate, dealKey, ownColumns, shareOutColumns } from "./deal-columns.ts";

const OF_A_MEETING: Field[] = ["date", "title", "object", "purpose", "location"];
const HOSTS: (Subject | undefined)[] = ["host", "person", undefined, "publicBody"];
const GUESTS: (Subject | undefined)[] = ["lobbyist", "registrant", "client", "organization", "company", "entity"];

export function meetingQueries(study: Study, parties: Party[], given: Schema | undefined): Query[] | undefined {
  const [hosts, guests] = hostsAndGuests(study, parties);
  if (given ? given.name !== "Event" : !isMeeting(study, hosts, guests)) return undefined;

  if (hosts.length + guests.length > 1) shareOutColumns(study, [...hosts, ...guests]);
  const numbered = (name: string, at: number): string => (at === 0 ? name : `${name}${at + 1}`);
  const receiving = hosts.map((party, at) =>
    partyQuery(study, party, numbered("host", at), { maySplit: party.subject !== "publicBody" }),
  );
  const received = guests.map((party, at) => partyQuery(study, party, numbered("guest", at), { maySplit: true }));
  const schema = getSchema("Event");
  const own = ownColumns(study, ["meeting"], [...hosts, ...guests]);
  const maker = new RuleMaker(study, [schema]);
  maker.addFirst("name", own, ["title", "object", "purpose", "name", "description"]);
  if (!maker.ruleFor("name"))
    maker.join(
      "name",
      [hosts[0], guests[0]].flatMap((party) => party?.names ?? []),
      " - ",
    );
  maker.addKnown(own.filter(({ field }) => field !== "address"));
  addAnyDate(study, maker, "date");
  const key = dealKey(study, own, maker.rules, [...receiving, ...received]);
  const scope = `${study.name}-meeting`;
  const linksAt = (at: number): Record<string, ProposedEntity> => {
    const [organizer, involved] = [receiving[at]?.entities[0], received[at]?.entities[0]];
    return { ...(organizer && { organizer }), ...(involved && { involved }) };
  };
  const meeting = { ...key, name: "meeting", schema, scope, rules: maker.rules, links: linksAt(0), required: [] };
  // A property points at one entity of the mapping, so the meeting is made again for each further party.
  const again = Array.from({ length: Math.max(hosts.length, guests.length, 1) - 1 }, (_, at) => ({
    ...standIn(numbered("meeting", at + 1), schema, scope, key.keys),
    links: linksAt(at + 1),
  }));
  const made = new Map([...hosts, ...guests].map((party, at) => [party, [...receiving, ...received][at]]));
  return [...receiving, ...received, { entities: [meeting, ...again] }, ...asideQueries(study, parties, made)];
}

function hostsAndGuests(study: Study, parties: Party[]): [Party[], Party[]] {
  const among = (subjects: (Subject | undefined)[]): Party[] =>
    subjects.flatMap((subject) =>
      parties.filter((party) => party.subject === subject && !party.isGuessed && (subject || !party.group)),
    );
  // Beside a minister, another person is a guest.
  const visitors = among(["host"]).length > 0 ? among(["person", undefined]) : [];
  const [hosts, guests] = [among(HOSTS).filter((party) => !visitors.includes(party)), [...among(GUESTS), ...visitors]];
  // Of those whom only their values show, a person who is in many rows receives the others.
  const guessed = parties.filter(
    ({ isGuessed, names }) => isGuessed && (names[0]?.filled ?? 0) * 2 > study.survey.count,
  );
  const [person] = guessed
    .filter(({ subject }) => subject === "person")
    .sort((a, b) => distinctIn(a.names, study.survey.count) - distinctIn(b.names, study.survey.count));
  if (person && hosts.every(({ subject }) => subject === "publicBody")) hosts.unshift(person);
  if (guests.length === 0)
    guests.push(...guessed.filter((party) => !hosts.includes(party) && party.subject !== "publicBody"));
  return [hosts, guests];
}

function isMeeting(study: Study, hosts: Party[], guests: Party[]): boolean {
  const dates = study.known.filter(({ field }) => field === "date" || field === "startDate");
  const isDated =
    (subjectsIn(study.title).includes("meeting") && study.unknown().some(holdsDates)) ||
    dates.some(({ group, subject, isLoose }) => !group || subject === "meeting" || (isLoose && !subject));
  const hasBoth = hosts.length > 0 && guests.length > 0;
  const isHosted = hasBoth && hosts[0]?.subject === "host" && study.bare("object", "purpose", "location").length > 0;
  const isLobbied =
    guests[0]?.subject === "lobbyist" && study.bare("date").length > 0 && hosts.some(({ isGuessed }) => !isGuessed);
  // A column "meetings" may only count them.
  const isSaid =
    subjectsIn(study.title).includes("meeting") ||
    study.known.some(({ subject, field }) => subject === "meeting" && OF_A_MEETING.includes(field));
  const isShown = (column: Column): boolean =>
    column.values.size < 50 &&
    shareOf(column, (value) => value.length < 40 && subjectsIn(value).includes("meeting")) >= 0.4;
  return (
    isDated &&
    (isLobbied ||
      isHosted ||
      (isSaid && hosts.length + guests.length > 0) ||
      (hasBoth && (study.mentions("meeting") || study.survey.columns.some(isShown))))
  );
}
