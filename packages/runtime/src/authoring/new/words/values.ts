/** What the cells of a type column, or of an edge's label, call things. */
import type { SchemaName } from "@ftm-crawl/model";

export const KINDS: Partial<Record<SchemaName, string>> = {
  Person: `person, persons, people, individual, individuals, ind, natural person, private individual, human,
    natürliche person, personne physique, particulier, persona física, persona natural, pessoa física, pf,
    natuurlijk persoon, osoba fizyczna, fyzická osoba, физическое лицо, фізична особа, nat, natural, natürlich,
    privatperson, physique, física, particular, individuo, indiv, физлицо, физ, фіз, politician, personne, persona,
    persoon, osoba, fiziska persona, eraisik, gerçek kişi, enskild, 个人, 個人, 개인, director, board member, személy,
    persoana`,
  Company: `company, companies, corporate, corporation, business, firm, enterprise, corporate entity,
    limited company, limited liability partnership, building society, unternehmen, firma, entreprise, société,
    empresa, società, bedrijf, corp, llc, partnership, bank, public company, private company, aktiebolag,
    gesellschaft, компания, компанія, 公司, 企业, cég, spółka, firmă`,
  Organization: `organization, organisation, organizations, organisations, org, entity, entities, legal person, ngo,
    association, unincorporated association, trade union, union, charity, foundation, trust, political party,
    registered political party, committee, pac, juristische person, verein, personne morale, persona jurídica,
    persona moral, pessoa jurídica, pj, rechtspersoon, osoba prawna, právnická osoba, юридическое лицо,
    юридична особа, jur, juristisch, morale, jurídica, non individual, юрлицо, юр, verband, party, group, nonprofit,
    non profit, think tank, institution, friendly society, juridiska persona, tüzel kişi, entité, entidad, 法人`,
  PublicBody: "public body, government, state body, ministry, public authority, public fund, behörde",
  LegalEntity: "legal entity, officer, intermediary, client, other",
  Vessel: "vessel, vessels, ship, ships, schiff, navire, buque, судно",
  Airplane: "airplane, aircraft, plane",
  Address: "address, addresses, adresse",
};

/** Each is said of a link's first end: it is a shareholder of the second, or a director of it. */
export const RELATIONS = {
  Family: `family, relative, spouse, wife, husband, married, marriage, parent child, father, mother, son, daughter, brother,
    sister, sibling, cousin, uncle, aunt, nephew, niece, grandfather, grandmother, grandson, granddaughter, in law, stepson,
    stepdaughter, familie, ehefrau, ehemann, sohn, vater, mutter, bruder, schwester, époux, épouse, conjoint, fils, fille,
    père, mère, frère, sœur, esposo, esposa, cónyuge, hijo, hija, padre, madre, hermano, hermana, filho, filha, irmão,
    moglie, marito, figlio, супруг, супруга, жена, муж, сын, дочь, отец, мать, брат, сестра, дружина, чоловік, син, донька`,
  Ownership: `shareholder, shareholding, shares, stockholder, stake, equity, owner, owns, owned, ownership,
    beneficial owner, ubo, controls, controlled, control, investor, investment, invested, acquired, acquisition,
    gesellschafter, aktionär, eigentümer, inhaber, beteiligung, actionnaire, associé, propriétaire, accionista,
    propietario, socio, acionista, azionista, aandeelhouder, eigenaar, ägare, eier, ejer, wspólnik, udziałowiec,
    společník, учредитель, владелец, акционер, засновник, власник, бенефіціар, consolidated, tulajdonos, acționar,
    asociat, akcjonariusz, właściciel, vlastník, majitel, ortak`,
  Directorship: `director, directorship, officer, secretary, board, chair, chairman, chairwoman, chairperson,
    president, ceo, cfo, coo, cto, chief executive, trustee, treasurer, geschäftsführer, vorstand, aufsichtsrat,
    verwaltungsrat, vorsitzender, prokurist, gérant, dirigeant, administrateur, directeur, presidente,
    vicepresidente, administrador, administrator, consejero, gerente, diretor, conselheiro, amministratore,
    consigliere, bestuurder, commissaris, voorzitter, styrelseledamot, styrelse, ordförande, suppleant, vd,
    styremedlem, styreleder, daglig leder, direktør, bestyrelse, prezes, zarząd, jednatel, директор, руководитель,
    керівник, 董事, 董事長, 董事长, 取締役, 代表取締役, 이사, 대표이사, διευθυντής, γραμματέας, zarządu, ügyvezető, igazgató,
    administradora, toezicht`,
  Membership: "member, membership, belongs, mitglied, mitgliedschaft, membre, miembro, membro, lid, medlem, член",
  Employment:
    "employee, employed, employment, works, worked, staff, mitarbeiter, salarié, empleado, dipendente, сотрудник",
  Representation: "represents, represented, lobbies, lobbied, lobbyist",
  Associate: "friend, friendship, associate, business partner, colleague, ally, acquaintance, freund, ami, amigo, друг",
} satisfies Partial<Record<SchemaName, string>>;

/** A label that has one of these says nothing sure of its link. */
export const DOUBTING_WORDS = "not no never alleged possible possibly assistant attorney same similar";

/** A public office, which is a Position. */
export const POSTS = `minister, prime minister, premier, secretary state, under secretary, cabinet secretary, chancellor,
  attorney general, solicitor general, governor, mayor, senator, member parliament, speaker, ambassador, high commissioner,
  judge, chief justice, councillor, whip, vice president, president republic, head state, ministre, secrétaire état,
  maire, député, sénateur, préfet, bundesminister, ministerin, bundesministerin, staatssekretär, bürgermeister, ministro,
  ministra, alcalde, gobernador, senador, diputado, embajador, governador, prefeito, deputado, sindaco, sottosegretario,
  staatssecretaris, burgemeester, statsråd, министр, губернатор, міністр`;

/** With these, a text is a job and not a name. */
export const JOBS = `manager, director, officer, executive, chief, head, assistant, adviser, advisor, analyst, engineer,
  professor, lecturer, teacher, consultant, specialist, coordinator, administrator, chairman, chair, president, secretary,
  member, deputy, clerk, commissioner, supervisor, technician, directeur, diretor, presidente, jefe, leiter`;

/** What a header or a file's name calls people who belong to the organisation beside them. */
export const AFFILIATIONS: Partial<Record<SchemaName, string>> = {
  Employment:
    "employee, staff, salary, salaries, payroll, mitarbeiter, salarié, empleado, funcionario, dipendente, сотрудник",
  Membership: "member, members, membership, mitglied, membre, miembro, membro, член",
};

/** A list with such a name holds no parties, though its records have names. */
export const THINGS =
  "area, event, term, session, constituency, district, post, map, view, perspective, city, region, country";

/** A file with such a name lists rights that an authority has granted. */
export const LICENCES = `licence, license, permit, concession, konzession, lizenz, genehmigung, permis, concesión, licencia,
  permiso, concessão, licença, concessione, vergunning, koncesja, лицензия, ліцензія`;

/** A column with such a header shows that the row's person works for its organisation. */
export const PAY = `salary, wage, base pay, total pay, gross pay, annual pay, remuneration, compensation, gehalt, salaire, sueldo,
  salario, remuneração, stipendio, зарплата`;

/** What stands in a column of political parties for none. */
export const NO_PARTY = `independent, independents, ind, i, none, no party, nonpartisan, non partisan, unaffiliated,
  non affiliated, crossbench, speaker, vacant, ni, non attached, non attached members, non inscrit, non inscrits,
  sans étiquette, se, sans parti, indépendant, divers, dvd, dvg, div, parteilos, fraktionslos, unabhängig,
  independiente, sin partido, otros, otros partidos, sem partido, s part, independente, indipendente, misto,
  onafhankelijk, niezrzeszony, niez, bezpartyjny, nezařazení, беспартийный, самовыдвижение, безпартійний,
  позафракційні, позафракційний, самовисування, other, others, unknown, majority, minority, 無黨籍, 无党派, 無所属, 무소속,
  bağımsız`;

/** What stands in a column of names for nobody in particular. As one entity, it would link strangers. */
export const NOBODY = `anonymous, redacted, withheld, confidential, various, multiple, miscellaneous, other, others,
  individual, private individual, personal data, redacted personal data, redacted personal information,
  name redacted, unitemized, retired, self, self employed, not employed, unemployed, homemaker, student, requested,
  information requested, anonym, diverse, natürliche person, anonyme, personne physique, anónimo, varios,
  persona física, anonimo, anoniem, nil return, nil returns, no meetings, no gifts, nothing to declare, total,
  sundry, small donations, unitemized contributions, protected information, name withheld, suppressed, vacant,
  vacancy, outros, otros, autres, sonstige, não se aplica, no aplica, sans objet, sigiloso, kleinempfänger,
  infructueux, desierto, deserto, treasury shares, free float, public float, toplam, diğer, masyarakat, lainnya,
  gesamt, summe, итого, всього, прочие, 其他, その他, 기타, file missing`;
