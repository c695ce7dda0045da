import { TOPIC_LABELS } from "../generated/codes.ts";

export function cleanTopic(text: string): string | null {
  const code = text.toLowerCase();
  return Object.hasOwn(TOPIC_LABELS, code) ? code : null;
}
