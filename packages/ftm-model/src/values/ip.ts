const OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const IPV4 = new RegExp(`^${OCTET}(?:\\.${OCTET}){3}$`);
const IPV6_WITH_ZONE = /^([\da-f:.]{2,45})(%[^%/\s]+)?$/i;
const MAPPED_IPV4 = /^::ffff:([\da-f]+):([\da-f]+)$/;

export function cleanIp(text: string): string | null {
  if (IPV4.test(text)) return text;
  const [, address, zone = ""] = IPV6_WITH_ZONE.exec(text) ?? [];
  const url = `http://[${address}]`;
  if (address === undefined || !URL.canParse(url)) return null;
  return new URL(url).hostname.slice(1, -1).replace(MAPPED_IPV4, spellMapped) + zone;
}

function spellMapped(_address: string, high: string, low: string): string {
  const halves = [high, low].map((half) => Number.parseInt(half, 16));
  return `::ffff:${halves.flatMap((half) => [half >> 8, half & 255]).join(".")}`;
}
