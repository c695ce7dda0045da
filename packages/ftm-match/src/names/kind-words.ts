/** Words that show what an organisation's name is the name of. In the spelling of latin.ts. They play no part in a match's score. */
import { wordSet } from "./word.ts";

export const PUBLIC_WORDS =
  wordSet(`ville distrito court grad dimos department dept ministry government authority county city borough municipality embassy ministerium gemeinde
  stadt landkreis bezirksamt senatsverwaltung bundesamt landesamt ministere commune mairie region departement
  prefecture metropole ministerio ayuntamiento consejeria diputacion alcaldia gobernacion gobierno municipalidad
  municipio secretaria prefeitura ministero comune regione provincia gemeente ministerie provincie gmina urzad powiat
  ministerstwo ministerstvo mesto obec kraj primaria ministerul kommun kommune administratsiya upravlenie upravlinnya
  departament rada sluzhba army navy command administration directorate inspectorate secretariat presidency parliament
  treasury constabulary police judiciary township parish bundesministerium staatsministerium staatskanzlei landratsamt
  regierung bundesanstalt kanton prefet departemental agentschap rijksdienst waterschap presidencia presidenza
  direccion direcao direzione subsecretaria superintendencia procuraduria fiscalia contraloria tribunal governo
  assessorato ajuntament generalitat concello junta wojewodztwo starostwo miasto urad obcina ministrstvo ministarstvo
  opstina opcina onkormanyzat onkormanyzata miniszterium consiliul judetul ministerija savivaldybe pasvaldiba kaupunki
  kunta fylkeskommune departementet direktoratet styrelsen myndigheten belediyesi bakanligi kementerian dinas komitet
  viddil otdel`);

/** What an organisation is. */
export const BODY_WORDS =
  wordSet(`ry aktsionernoe obshchestvo obschestvo associacio fundacio bankhaus team committee pac club church hospital commission alliance coalition confederation chamber forum academy museum
  company charity league theatre theater festival library campaign congress senate board friends force group holding
  holdings bank fund trust partners associates association foundation society institute university college school
  center centre organization organisation agency office bureau council union federation party movement airlines
  airways industries enterprises ventures laboratories brothers sons stichting maatschappij societe sociedad
  gesellschaft zavod constructora inmobiliaria distribuidora comercializadora inversiones assembly bancorp bancshares
  brewery caucus clinic collective conservancy consortium cooperative corps endowment fellowship guild hospice
  initiative institution mission nhs orchestra partnership polytechnic productions pictures farms bund partei verband
  verein parti amis comite syndicat ecole lycee universite partido partito fundacion fundacao fondation fondazione
  fundacja asociacion associacao associazione federacion universidad universidade universita instituto istituto
  colegio centro grupo groupe gruppo grupa banco banca banque cooperativa consorcio consorzio sindicato empresa ditta
  vereniging stowarzyszenie szpital spolek fond tsentr universitet zaklad pidpriemstvo pidpriyemstvo predpriyatie
  partiya agence agencia agenzia aktiebolaget akademie allianz alianza alleanza azienda caisse caixa caja cassa
  clinica clinique clube comitato confederacion confederazione conseil consejo conselho construtora corporacion
  editora eglise escola escuela etablissements faculdade federacao federazione fonds fondo fundo hopital iglesia
  igreja impresa institut kirche klinik klinikum ligue mouvement movimento movimiento organizacion ospedale partija
  partia rassemblement savieniba scuola sociedade societa sparkasse stadtwerke stiftelse stiftelsen strana stranka
  unione universitat universiteit universitetet uniwersytet verlag zwiazek`);

/** What an organisation does. A sector or a job has such words too. */
export const TRADE_WORDS =
  wordSet(`companies forces citizens community project victory democrats democratic republican republicans labour
  conservative liberal greens care hire housing hotel store supply supplies press studio studios labs construcciones
  comercio servicos servizi transportes transports academies advisers advisors advisory aerospace affairs agencies
  agriculture agro airport airports analytics apparel architects asset assets associated assurance auto automation
  automotive bakery beverage beverages biosciences biotech brands brewing broadcasting brokers builders building cafe
  cargo casino catering cement centers charitable chemistry children childrens citizen cleaning clinical cloud coffee
  concrete conference consolidated consultancy consultants consumer contracting contractors convention counseling
  creative credit dairy dental designs developers developments diagnostics distribution distributors district drilling
  education educational elementary engineers enterprise entertainment environment environmental equity estates events
  exploration express facilities family farm farmers federal films fisheries fitness freight fuel fuels funding
  furniture gallery games gaming hardware healthcare heritage homes hospitality hospitals hotels imaging industry
  information infrastructure innovation innovations instruments interactive interiors internet investments investors
  jewelers labor laboratory landscaping learning leasing legal leisure lighting lines living lumber maintenance
  manufacturers markets mechanical medicine memorial metals mills minerals mines ministries mobile mortgage municipal
  music mutual nations news nursery nursing offshore online operations organizations packaging payments petrochemical
  pharmacy pipeline pizza plastics plumbing policy printing professional program programme projects promotions
  publications publishers publishing radio rail railway railways realty recruitment recycling refining relief rental
  rentals republic rescue resort resorts resource restaurant restaurants retail rights roofing safety sales savings
  schools sciences securities security semiconductor service shop signs social solar solicitors sport sports staffing
  stores strategic strategies strategy support surgery sustainable system teachers tech technical technologies
  telecommunications television textile textiles therapeutics tourism tours traders training transit transportation
  travel trucking trustees utilities utility venture veterans voluntary warehouse waste water welfare wholesale
  wireless workers youth assurances ateliers bolag colectivo compagnie construcao construcoes consultores consultoria
  coop costruzioni distribuidores editions editorial empreendimentos energia energie engenharia entreprise fabrica
  farmacia grafica immobilien immobiliare industria industrias industrie informatica ingenieria koncern laboratorio
  laboratorios locadora mutuelle participacoes posto producciones produtos productos restaurante seguros sistemas
  sklad soluciones solucoes suministros syndicats tecnologia travaux turismo versicherung vervoer access accounting
  action active advanced advertising advice advocacy advocates age aid air alternative animal applied arts audio audit
  award basic beauty bike billing blind books boutique boys brand business cable cancer carers cars cash catholic
  charge choice civic civil classic clean clubs coastal comfort computer computers computing connect connections
  control controls copy corporate crafts crisis cultural culture custom cyber daily deli delivery democracy depot
  direct disability discount door drug drugs dynamics economic economy electricals elite emergency employment
  enforcement essential excellence executive eye fabrication fashion feed fence fiber film fire first fleet floor
  flooring focus football forestry forward freedom fresh future futures garage garden gardens girls golf goods
  graphics grill grocery groceries growth habitat happy hauling heating help helping highway home horizon human
  imports impact independent inn insight insights integrated intelligence island jobs journal justice kids kitchen
  landscape language laser laundry leadership liberty life lift local machine magazine mail market mart matters meals
  mental metro micro military mind minimart mobility modern motion mountain movers moving natural nature neighborhood
  neighbourhood next northern nutrition ocean open opportunity optical options outdoor outreach paint painting paper
  parking parts paving people performance personnel photo photography physical pioneer planet planning plastic
  platform play plus point portfolio practice precision premier prime print private progress progressive protection
  quality quarry racing recovery recreation reform regional rehabilitation reliable renewable renewables repair
  residential response responsible review river road roads robotics rural safe sanitation second secure seed select
  senior shelter shoes site skills smart soccer solution source southern space specialists specialty standard station
  storage stream structures student students style summit super surveying survivors sustainability talent taxi tax
  test testing tire tires together tool tools total towing town track transformation tree trucks tv universal urban
  valley value vehicle vehicles vending video view village vision voice voices wealth web welding wellbeing wellness
  western wildlife window windows wine women womens work workshop yacht yoga zone`);

/** After a given name, these are family names. */
export const ALSO_SURNAMES =
  wordSet(`church mills parish bank burbank fairbank eubank power steel west north south east lines press board force friends
  care relief sales rights farmers estates works plant marine royal mesto kraj rada`);

/** Germanic languages join these to other words, as in "Sportverein". */
export const BODY_ENDING =
  /.(?:bank|kasse|verein|verband|stiftung|gesellschaft|genossenschaft|zentrum|schule|universitat|werke|partei|kreis|bedrijf|vereniging|partij|forening|foreningen|forbund|forbundet|partiet|bolaget)$/;

/** Legal forms that stand first, or that are too rare or too short to set aside when names are compared. */
export const FIRST_FORMS = wordSet("pp phu ppuh fhu dp kp chp mup sarl sas sci ets ctcp tnhh pt cv");
export const LAST_FORMS = wordSet(
  "co ggmbh pllc pc cic sasu sci scop slp sll scarl coop epp me ehf hf kb hb ky bt gesmbh osauhing dd ad ead",
);

/** Chinese, Japanese and Korean names have no spaces, and say at one end what they name. */
export const COMPANY_SIGN =
  /公司|会社|會社|회사|㈜|[(（][株주][)）]|集[团團]|บริษัท|شرك[ةت]|بنك|בע"מ| (?:Α\.?Ε|Ε\.?Π\.?Ε|Ο\.?Ε|Ι\.?Κ\.?Ε)\.?$/;
export const BODY_SIGN =
  /(?:[银銀]行|大[学學]|[协協][会會]|基金[会會]|委[员員][会會]|研究[所院]|中心|法人|協同組合|[党黨局省庁]|은행|대학교|협회|재단|위원회)$/;
