/** The entry point of a worker thread. */
import { Console } from "node:console";
import { Writable } from "node:stream";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Host } from "../transform/plan.ts";
import { connect, methodProxy, type Remote } from "./rpc.ts";
import { inTurn, Tasks } from "./tasks.ts";

// Deep enough to reach the handler's own frame from inside a cleaner.
Error.stackTraceLimit = 30;

const host: Remote<Host> = methodProxy<Host>((method, args) => Reflect.get(connection.remote, method)(...args));
const connection = connect<Host>(parentPort as MessagePort, inTurn(new Tasks(workerData, host)));

// Standard output is for data, and the log masks secrets.
globalThis.console = new Console(
  new Writable({
    write(chunk: Buffer, _, done): void {
      host.log("info", chunk.toString().trimEnd());
      done();
    },
  }),
);
