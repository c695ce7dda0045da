/** Signed ids: `<id>.<HMAC of the id under a namespace>`, as Aleph uses to keep datasets apart. */
import { createHmac } from "node:crypto";
import { Entity } from "./entity.ts";
import { ModelError } from "./errors.ts";
import type { SchemaName } from "./generated/names.ts";
import { isValidId } from "./ids.ts";
import { stringify } from "./text.ts";

/** Replaces whatever follows the id's last dot with its signature. Null for an invalid id. */
export function signId(id: string | null, namespace: string | null): string | null {
  const text = stringify(id);
  if (text === null || !isValidId(text)) return null;
  const dot = text.lastIndexOf(".");
  const plain = dot < 0 ? text : text.slice(0, dot);
  const key = stringify(namespace);
  return key === null ? plain : `${plain}.${createHmac("sha1", key).update(plain).digest("hex")}`;
}

export function verifyId(id: string, namespace: string): boolean {
  return id.includes(".") && signId(id, namespace) === id;
}

/** As signId, but an invalid id throws. */
function requireSignedId(id: string | null, namespace: string): string {
  const signed = signId(id, namespace);
  if (signed !== null) return signed;
  throw new ModelError(
    "INVALID_ID",
    `Cannot sign the id ${JSON.stringify(id)}.`,
    "An id holds only ASCII letters and digits, with dots and hyphens between them.",
  );
}

/** A copy with its id and its references signed. */
export function signEntity<S extends SchemaName>(entity: Entity<S>, namespace: string): Entity<S> {
  const signed = new Entity<S>(entity.schema, requireSignedId(entity.id, namespace), entity.environment).merge(entity);
  signed.keyShape = entity.keyShape;
  for (const { property, values } of entity.slots) {
    if (property.type !== "entity") continue;
    const references = values.map((reference) => requireSignedId(reference, namespace));
    signed.set(property.name, references, { cleaned: true, quiet: true });
  }
  return signed;
}
