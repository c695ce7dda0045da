/** Throwaway Redis and SeaweedFS servers with every port on loopback, for the tests and the benchmark. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { S3 } from "@aws-sdk/client-s3";
import { Redis } from "ioredis";
import { freePorts } from "./ports.ts";

const START_MS = 50_000;
const CREDENTIALS = { accessKeyId: "invented-key", secretAccessKey: "invented-secret" };
export const REDIS_PASSWORD = "invented-password";

/** For `describe.skipIf`. */
export function without(...programs: ("redis-server" | "weed")[]): boolean {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const missing = programs.filter((program) => !folders.some((folder) => existsSync(join(folder, program))));
  if (missing.length > 0)
    console.warn(`${missing.join(" and ")} not on PATH: skipping what needs a queue or a bucket.`);
  return missing.length > 0;
}

export interface RedisServer extends AsyncDisposable {
  url: string;
}

export interface S3Server extends AsyncDisposable {
  /** `s3://…` of an empty bucket. */
  uri: string;
  bucket: string;
  client: S3;
  env: Record<string, string>;
}

/** With all of these given, the SDK looks nothing up. */
export function s3Variables(port: number): Record<string, string> {
  return {
    AWS_ENDPOINT_URL: `http://127.0.0.1:${port}`,
    AWS_ENDPOINT_URL_S3: `http://127.0.0.1:${port}`,
    AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
    AWS_SESSION_TOKEN: "",
    AWS_PROFILE: "",
    AWS_REGION: "us-east-1",
    AWS_EC2_METADATA_DISABLED: "true",
  };
}

export async function startRedis(): Promise<RedisServer> {
  const [port] = await freePorts(1);
  const url = `redis://:${REDIS_PASSWORD}@127.0.0.1:${port}`;
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", REDIS_PASSWORD];
  const stop = await startServer("redis-server", args, {}, async () => {
    const redis = new Redis(url, { lazyConnect: true, retryStrategy: null }).on("error", () => {});
    await redis.connect();
    redis.disconnect();
  });
  return { url, [Symbol.asyncDispose]: stop };
}

export async function startS3(): Promise<S3Server> {
  const services = ["s3", "master", "volume", "filer"].flatMap((name) => [`${name}.port`, `${name}.port.grpc`]);
  const ports = await freePorts(services.length);
  const env = s3Variables(ports[0] as number);
  const args = [
    ...["server", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"],
    ...["-s3", "-s3.ip.bind=127.0.0.1", "-s3.config=s3.json", "-s3.port.iceberg=0"],
    ...["-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"],
    ...["-volume.max=100", "-master.raftHashicorp"],
    ...services.map((service, index) => `-${service}=${ports[index]}`),
  ];
  const credentials = [{ accessKey: CREDENTIALS.accessKeyId, secretKey: CREDENTIALS.secretAccessKey }];
  const identities = [{ name: "crawl", credentials, actions: ["Admin", "Read", "Write", "List"] }];
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const client = new S3({
    endpoint: env.AWS_ENDPOINT_URL,
    region: env.AWS_REGION,
    credentials: { ...CREDENTIALS },
    forcePathStyle: true,
    maxAttempts: 1,
  });
  const bucket = "lake";
  const files = { "s3.json": JSON.stringify({ identities }) };
  const stop = await startServer("weed", args, files, async () => {
    await client.headBucket({ Bucket: bucket }).catch(() => client.createBucket({ Bucket: bucket }));
    // It takes one write at once, and then none until it is 15 seconds old.
    for (const Key of ["first", "second"]) await client.putObject({ Bucket: bucket, Key, Body: "ready" });
  });
  return { uri: `s3://${bucket}`, bucket, client, env, [Symbol.asyncDispose]: stop };
}

/** Runs a program in a folder of its own until `probe` succeeds. Gives the way to stop it. */
async function startServer(
  program: string,
  args: string[],
  files: Record<string, string>,
  probe: () => Promise<void>,
): Promise<() => Promise<void>> {
  const cwd = mkdtempSync(join(tmpdir(), "ftm-crawl-server-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const child = spawn(program, args, { cwd, stdio: "ignore", env: { PATH: process.env.PATH, HOME: cwd } });
  const exited = once(child, "exit");
  const kill = (): void => void child.kill("SIGKILL");
  process.once("exit", kill);
  const stop = async (): Promise<void> => {
    process.off("exit", kill);
    kill();
    await exited;
    rmSync(cwd, { recursive: true, force: true });
  };
  for (const deadline = performance.now() + START_MS; ; await sleep(100)) {
    try {
      await probe();
      return stop;
    } catch (cause) {
      if (child.exitCode === null && performance.now() < deadline) continue;
      await stop();
      throw new Error(`${program} did not start.`, { cause });
    }
  }
}
