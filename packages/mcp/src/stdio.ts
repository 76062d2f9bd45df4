import { setImmediate } from "node:timers/promises";
import type { Registry } from "@devtools-kit/core";
import { settlesWithin } from "@devtools-kit/core/doors";
import { serveStdio as serveWithSdk } from "@modelcontextprotocol/server/stdio";
import { ConnectedClient } from "./clients/connected.js";
import { type McpOptions, openSession } from "./server.js";
import { LineTransport } from "./transports/lines.js";

/** How long calls may go on after the input has ended, so that requests piped in by a script get their replies. */
const LAST_REPLIES_MS = 1500;

export interface StdioServer {
  /** Resolves once the server has stopped, by `close` or because the client left. */
  closed: Promise<void>;
  /** Cancels the calls under way, lets their writes finish, and ends the jobs. The registry stays open. */
  close(): Promise<void>;
}

/** Serves one client, of any revision, on standard input and output. Whatever else is printed goes to standard error. */
export async function serveStdio(registry: Registry, options: McpOptions = {}): Promise<StdioServer> {
  const { stdin, stdout, stderr } = process;
  // Standard output is kept for the protocol: one `console.log` in a tool would break the client's parser.
  const { write } = stdout;
  stdout.write = stderr.write.bind(stderr);
  let flushed: Promise<unknown> = Promise.resolve();
  const transport = new LineTransport(stdin, (line) => {
    flushed = new Promise((resolve) => write.call(stdout, `${line}\n`, "utf8", resolve));
  });
  const sessions: { close(): Promise<void> }[] = [];
  const served = serveWithSdk(
    async ({ era }) => {
      if (era === "legacy") {
        const client = new ConnectedClient(registry, options, "local");
        sessions.push(client);
        return client.server;
      }
      const { StatelessClients } = await import("./clients/stateless.js");
      const session = openSession(registry, options);
      sessions.push(session);
      const lease = () => ({ session, release() {} });
      return new StatelessClients(registry, options, { location: "local", listed: session, lease }).createServer();
    },
    { transport },
  );

  let stop = () => {};
  const closed = new Promise<void>((resolve) => {
    stop = resolve;
  }).then(async () => {
    await Promise.all(sessions.map((session) => session.close()));
    // Lets the SDK send the replies of the calls that were just cancelled.
    await setImmediate();
    await served.close();
    await settlesWithin(flushed, LAST_REPLIES_MS);
    stdout.write = write;
  });
  stdout.on("error", stop);
  stdin.on("error", stop).once("end", () => settlesWithin(transport.answered(), LAST_REPLIES_MS).then(stop));
  return {
    closed,
    close() {
      stop();
      return closed;
    },
  };
}
