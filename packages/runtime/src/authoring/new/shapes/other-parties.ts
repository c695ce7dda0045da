/** Finds the side of a payment or a contract that no header states. */
import { getSchema } from "@ftm-crawl/model";
import { KIND_SUBJECTS, type Subject } from "../columns/headers.ts";
import { nameShares } from "../columns/name-shares.ts";
import { covers, distinctIn } from "../columns/row-groups.ts";
import type { Study } from "../columns/study.ts";
import { canKey } from "../parties/key.ts";
import { POLITICAL_PARTY, schemaOf } from "../parties/kinds.ts";
import { holdsNames } from "../parties/name-columns.ts";
import type { Party } from "../parties/parties.ts";
import { hasJob } from "./flow.ts";

const FUNDERS: Subject[] = ["organization", "company", "entity", "person", "host"];

/** One whose header is understood in full comes first. */
export function partyCalled(parties: Party[], subjects: Subject[]): Party | undefined {
  const isNamed = ({ names }: Party): number =>
    Number(!names[0] || names.length > 1 || nameShares(names[0]).named >= 0.15);
  const called = subjects
    .flatMap((subject) => parties.filter((party) => party.subject === subject))
    .sort((a, b) => isNamed(b) - isNamed(a));
  return called.find(({ isLoose }) => !isLoose) ?? called.find(({ isGuessed }) => !isGuessed) ?? called[0];
}

/** The parties that have no side yet. */
export class Others {
  constructor(
    private readonly study: Study,
    private readonly parties: Party[],
  ) {}

  called(...subjects: Subject[]): Party | undefined {
    return partyCalled(this.parties, subjects);
  }

  headed(...subjects: Subject[]): Party | undefined {
    return partyCalled(
      this.parties.filter(({ isGuessed }) => !isGuessed),
      subjects,
    );
  }

  /** Who receives a gift. A lone person is the giver, unless the file has one. */
  taker(hasGiver: boolean): Party | undefined {
    const isSecond = hasGiver || this.parties.length > 1;
    return (
      this.called("campaign") ??
      this.parties.find(({ group }) => /[ck]and/.test(group)) ??
      politicalParty(this.study) ??
      this.called("host") ??
      (isSecond ? this.headed("person", "organization") : undefined) ??
      (hasGiver ? (this.headed("entity") ?? this.unheaded() ?? this.anyone()) : undefined) ??
      numbered(this.study, "campaign", "beneficiary")
    );
  }

  giver(taker: Party | undefined): Party | undefined {
    const isBody = taker?.subject === "beneficiary" && !hasJob(this.study);
    return (
      this.called("lobbyist", "registrant") ??
      (isBody ? this.headed("publicBody", "campaign") : undefined) ??
      this.unheaded() ??
      this.headed("company", "entity", "owner", "person") ??
      this.anyone() ??
      numbered(this.study, "payer", "campaign")
    );
  }

  payee(payer: Party | undefined): Party | undefined {
    const named = this.unheaded() ?? this.headed("company", "organization", "entity") ?? this.anyone();
    return (
      named ?? (payer && (this.headed("person", "host", "campaign") ?? numbered(this.study, "supplier", "beneficiary")))
    );
  }

  spender(paid: Party): Party | undefined {
    const isGiven = paid.subject === "beneficiary";
    return (
      (isGiven ? (this.called("lobbyist") ?? (hasJob(this.study) ? this.unheaded() : undefined)) : undefined) ??
      this.department() ??
      this.parties.find(({ subject, isLoose }) => subject === "entity" && !isLoose && paid.subject !== undefined) ??
      (isGiven || paid.subject === "supplier" ? this.statedSpender(paid) : undefined) ??
      numbered(this.study, "payer", "buyer", "campaign")
    );
  }

  isMainSubject(): boolean {
    return !!(this.unheaded() ?? this.called("vessel"));
  }

  /** Whether one of them could as well be the side that was chosen. */
  hasRival(): boolean {
    return this.parties.some(
      ({ isGuessed, isLoose, subject }) =>
        !isGuessed && subject !== "employer" && !(isLoose && KIND_SUBJECTS.includes(subject ?? "entity")),
    );
  }

  private department(): Party | undefined {
    const body = this.headed("publicBody", "campaign");
    // The "entity" that pays may be one of several in a department's family.
    const entity = this.parties.find(({ subject, isLoose }) => subject === "entity" && !isLoose);
    if (body && entity && this.distinct(entity) > this.distinct(body)) return entity;
    // Beside a councillor, a "department" of mere codes is only where the cost is booked.
    const isCoded = body?.names[0] && nameShares(body.names[0]).named < 0.15;
    return (isCoded && this.parties.find(({ subject, isLoose }) => subject === "person" && !isLoose)) || body;
  }

  /** Where a header says who is paid, less is needed to tell who pays. */
  private statedSpender(paid: Party): Party | undefined {
    const isPublic = (party: Party): boolean =>
      !!party.names[0] &&
      (schemaOf(this.study, party).isA("PublicBody") ||
        (paid.subject === "supplier" && nameShares(party.names[0]).publicBody >= 0.3));
    return (
      this.parties.find(isPublic) ??
      (paid.subject === "supplier" ? bodyOf(this.study) : this.unheaded()) ??
      this.counterpart(paid)
    );
  }

  /** Under a header such as "Name". */
  private unheaded(): Party | undefined {
    return this.parties.find(({ subject, names: [name, part], isLoose, group }) => {
      const shares = name && nameShares(name);
      return (
        !subject &&
        (!group || !isLoose || !!part) &&
        (!!part || (!!shares && (shares.named >= 0.15 || shares.maybePerson >= 0.8)))
      );
    });
  }

  /** Of those whom only their values show, the one that varies most. */
  private anyone(): Party | undefined {
    return this.parties
      .filter(
        ({ subject, names, isGuessed }) =>
          names[0] &&
          nameShares(names[0]).sure >= 0.3 &&
          subject !== "publicBody" &&
          (!subject || (isGuessed && KIND_SUBJECTS.includes(subject))),
      )
      .sort((a, b) => this.distinct(b) - this.distinct(a))[0];
  }

  /** A few of them deal with many of the known side, as funders do. */
  private counterpart(known: Party): Party | undefined {
    const funders = this.parties.filter(
      (party) =>
        FUNDERS.includes(party.subject as Subject) &&
        party.names[0] &&
        this.distinct(party) <= this.distinct(known) * (party.isGuessed ? 0.5 : 0.8) &&
        covers(party.names[0], known.names),
    );
    const headed = funders.filter(({ isGuessed }) => !isGuessed);
    const [party, rival] = headed.length > 0 ? headed : funders;
    return rival ? undefined : party;
  }

  private distinct({ names }: Party): number {
    return distinctIn(names, this.study.survey.count);
  }
}

/** A side that the file gives only by its id. */
function numbered(study: Study, ...subjects: Subject[]): Party | undefined {
  const id = study.known.find(
    ({ subject, field, isLoose, column }) =>
      subject && subjects.includes(subject) && !isLoose && /^id$|number$/i.test(field) && canKey(column),
  );
  if (!id) return undefined;
  const schema = getSchema(id.subject === "campaign" ? "Organization" : "LegalEntity");
  const reference = { column: id.column, scope: `${study.name}-${id.subject}`, schema, isUnlisted: true };
  return {
    group: id.group,
    subject: id.subject,
    known: [{ ...id, field: "registrationNumber" }],
    names: [],
    reference,
  };
}

function politicalParty(study: Study): Party | undefined {
  const column = study
    .bare("political")
    .filter(holdsNames)
    .sort((a, b) => nameShares(b).named - nameShares(a).named)[0];
  // Beside a candidate, it is that candidate's party.
  const hasCandidate = study.known.some(
    ({ subject, field, isGuessed }) => subject === "person" && field === "name" && !isGuessed,
  );
  return column && !hasCandidate
    ? { group: POLITICAL_PARTY, subject: "organization", known: [], names: [column] }
    : undefined;
}

function bodyOf(study: Study): Party | undefined {
  const column = study.survey.columns.find(
    (one) =>
      holdsNames(one) &&
      (/^body(?:.?name)?$/i.test(one.name) ? nameShares(one).named > 0 : study.bare("authority").includes(one)),
  );
  return column && { group: "body", subject: "publicBody", known: [], names: [column] };
}
