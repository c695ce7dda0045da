/** How headers bend, shorten and pad the words of fields.ts and subjects.ts. */

/** Those that spelling.ts cannot work out. */
export const ABBREVIATIONS = {
  name: "nm nam nme",
  number: "nbr nmbr numb",
  id: "ide sq",
  amount: "amt amnt vr vl vlr mnt",
  date: "dat dte fec",
  type: "tp",
  address: "adr addr",
  employer: "emp empl",
  profession: "occ",
  contributor: "contrib contbr ctrib contr",
  company: "comp",
  payment: "pmt pymt",
  check: "chk",
  winner: "win",
  country: "cntry ctry",
  province: "prov",
  meeting: "appt mtg",
  lobbyist: "lob",
  exclusion: "excl",
  department: "dpt",
  registration: "reg",
  eur: "euro euros",
  usd: "usdollars",
  uah: "грн",
  rub: "руб",
  pln: "zł",
  czk: "kč",
};

/** Of plurals, cases and genders. */
export const ENDINGS = `s es e en n a as o os i y u ie em ego ow ului ei ii ilor а я у ю е и і ы о ь ии ия ие ій ія
  ії ов ів ей ом ем ой ої ого ое ая ый ий an`;

export const SMALL_WORDS =
  "of the and s der des und de du d la le l et del y di della e da do dos van i a an si și z у и та dell dello degli pelo";

/** Objects that only group a record's fields, so that `bio.gender` reads as `gender`. */
export const WRAPPERS = `attributes properties fields data details record entity bio info contact value n r names
  namen`;

/** Words that change nothing about what a column holds. */
export const IDLE_WORDS = `current main primary clean cleaned normalized standardized std english en latin text txt
  tx ds sg raw canonical short kurz ultimate 0 1 simplified str int`;

/** What has a name or a number without being a party, as in "project name" or "district code". */
export const NON_PARTIES = `file sheet column field project product item programme scheme fund account district
  constituency circonscription distrito wahlkreis collegio ward area unit zone street room building office group term
  session election period year version page document doc category activity service event color colour icon font image
  photo screen user twitter facebook domain source list mother father maiden contact projekt projet proyecto progetto
  projeto vorhaben проект dossier channel league film movie song album track game course tag location genre topic
  degree alma mater stadium airport station indicator posted submitted created updated entered prepared responsible
  responsable author signatory approved authorised authorized signed reviewed verified house chamber concession
  licence license permit lot block wikipedia`;

/** Beside a word for a party, these head its other names. */
export const NOT_THEMSELVES = "other previous former alternate alternative transliterated alias aka";
