/** Abbreviations that name one zone, with their hours ahead of UTC. CST, IST and BST each name several. */
const ZONE_HOURS: Record<string, number> = {
  ...{ z: 0, ut: 0, utc: 0, gmt: 0, wet: 0, cet: 1, cest: 2, eet: 2, eest: 3, msk: 3, jst: 9 },
  ...{ est: -5, edt: -4, mdt: -6, pst: -8, pdt: -7 },
};

const OFFSET = "[+-]\\d{1,2}(?::?\\d\\d)?";
/** Source for a regular expression over lowercase text. */
export const ZONE: string = `(?:(?:utc|gmt) ?)?${OFFSET}|(?:${Object.keys(ZONE_HOURS).join("|")})\\b`;

/** Minutes ahead of UTC for a text that `ZONE` matched, or null if no place has that offset. */
export function readOffset(zone: string): number | null {
  const [, sign, hours, minutes = "0"] = /([+-])(\d{1,2}?):?(\d\d)?$/.exec(zone) ?? [];
  if (hours === undefined) return (ZONE_HOURS[zone] ?? 0) * 60;
  if (Number(hours) > 14 || Number(minutes) > 59) return null;
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** The hour on the 24-hour clock. NaN for "13 AM", which no date accepts. */
export function readHour(hour: number, meridiem: string | undefined): number {
  if (meridiem === undefined) return hour;
  if (meridiem.startsWith("p")) return hour >= 12 ? hour : hour + 12;
  return hour <= 12 ? hour % 12 : Number.NaN;
}

export interface SplitTime {
  /** The text without its time of day. */
  date: string;
  /** Hour, minute and second, as far as they are written. */
  time: number[];
  offset: number | null;
}

const MERIDIEM = "[ap]\\.? ?m\\b\\.?";
const TIME = new RegExp(
  `(?:(?<=\\d)t|[ ,]+(?:at |um |à |- )?|^)(\\d{1,2})(?:[:h](\\d{1,2})(?::(\\d{1,2})(?:[.,]\\d+)?)?|(?= ?${MERIDIEM}))` +
    `(?: ?(${MERIDIEM})| uhr)?(?: ?(${ZONE})(?: \\([a-z ]+ time\\)| utc)?)?(?=[ ,]|$)`,
);
const ISO_HOUR = new RegExp(`(?<=^\\d{4}-\\d\\d?-\\d\\d?)(?:[t ](\\d\\d?)()()()(${ZONE})?|t|z|[+-]\\d\\d:\\d\\d)$`);
const COMPACT_TIME = new RegExp(`(?<=^\\d{8})t?(\\d\\d)(\\d\\d)(?:(\\d\\d)(?:\\.\\d+)?)?()(${ZONE})?$`);
/** "10:00-11:00" is far more often a span of time than an offset. */
const TIME_SPAN = /^\D* \d\d?(?::\d\d)?-\d\d?(?::\d\d)?$/;

export function splitTime(text: string): SplitTime {
  const match = TIME.exec(text) ?? ISO_HOUR.exec(text) ?? COMPACT_TIME.exec(text);
  if (!match || TIME_SPAN.test(match[0])) return { date: text, time: [], offset: 0 };
  const [whole, hour, minute, second, meridiem, zone] = match;
  const rest = [minute, second].filter(Boolean).map(Number);
  return {
    date: (text.slice(0, match.index) + text.slice(match.index + whole.length)).trim(),
    time: hour ? [readHour(Number(hour), meridiem || undefined), ...rest] : [],
    offset: zone ? readOffset(zone) : 0,
  };
}
