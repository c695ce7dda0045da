import { domainToASCII, domainToUnicode } from "node:url";

const PLAIN_EMAIL = /^[\w.+-]{1,64}@(?:[a-z\d]{1,31}(?:-[a-z\d]{1,31})?\.){1,4}[a-z]{2,24}$/;
const EMAIL = /^(?:mailto:)?([^\s<>()[\],;:?@"]{1,64})@([a-zA-Z\d.\-\u00a1-\uffff]{1,255})$/;
const ASCII_DOMAIN = /^(?!-)(?:[a-z\d-]{0,62}[a-z\d]\.)+[a-z\d-]{2,63}$/;
const INTERNATIONAL = /[^ -~]|xn--/;

export function cleanEmail(text: string): string | null {
  if (PLAIN_EMAIL.test(text)) return text;
  const [, local, written] = EMAIL.exec(text) ?? [];
  if (written === undefined) return null;
  const domain = written.toLowerCase().replace(/\.+$/, "");
  if (!INTERNATIONAL.test(domain)) return ASCII_DOMAIN.test(domain) ? `${local}@${domain}` : null;
  // FollowTheMoney follows IDNA 2003, which maps these two letters; Node keeps them.
  const ascii = domainToASCII(domain.replaceAll("ß", "ss").replaceAll("ς", "σ"));
  return ASCII_DOMAIN.test(ascii) ? `${local}@${domainToUnicode(ascii)}` : null;
}
