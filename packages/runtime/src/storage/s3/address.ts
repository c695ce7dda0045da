import { CrawlError } from "../../errors.ts";

export interface S3Address {
  bucket: string;
  key: string;
}

export function isS3(uri: string): boolean {
  return /^s3:/i.test(uri);
}

/** As the AWS command reads it: the key is literal, so `%`, `?` and `#` are a part of it. */
export function parseS3(uri: string): S3Address {
  const [, bucket, key = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*))?$/is.exec(uri) ?? [];
  if (bucket !== undefined) return { bucket, key };
  throw new CrawlError("BAD_URL", "an s3: address is not of the form s3://bucket/key.", {
    hint: "Credentials and the endpoint go in AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_ENDPOINT_URL.",
    usage: true,
  });
}

export function assertNamesObject(address: S3Address): void {
  if (address.key !== "" && !address.key.endsWith("/")) return;
  throw new CrawlError("BAD_URL", `${formatS3(address)} is a folder; expected the address of a file.`, { usage: true });
}

export function formatS3({ bucket, key }: S3Address): string {
  return `s3://${bucket}/${key}`;
}

/** The address of `name` inside a folder. With an empty name, the prefix that all its keys share. */
export function below({ bucket, key }: S3Address, name: string): S3Address {
  return { bucket, key: key === "" || key.endsWith("/") ? key + name : `${key}/${name}` };
}

/** Undefined for AWS itself. */
export function s3Endpoint(): string | undefined {
  return process.env.AWS_ENDPOINT_URL_S3 || process.env.AWS_ENDPOINT_URL || undefined;
}
