import { isValidId } from "../ids.ts";

export function cleanEntityId(text: string): string | null {
  return isValidId(text) ? text : null;
}
