import type { Registry } from "@devtools-kit/core";
import { serveStdio as serveWithSdk } from "@modelcontextprotocol/server/stdio";
import { ConnectedClient } from "./clients/connected.js";
import type { McpOptions } from "./server.js";
import { DirectCalls } from "./transports/direct-calls.js";
import { LineTransport } from "./transports/lines.js";
import { StandardOutput } from "./transports/standard-output.js";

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
  const output = new StandardOutput();
  const transport = new LineTransport(process.stdin, (line) => output.write(line));
  const sessions: { close(): Promise<void> }[] = [];
  const served = serveWithSdk(
    async ({ era }) => {
      if (era === "legacy") {
        const client = new ConnectedClient(registry, options, "local");
        sessions.push(client);
        transport.direct = new DirectCalls((call, request) => client.answer(call, request));
        return client.server;
      }
      const { StatelessClients } = await import("./clients/stateless.js");
      const session = registry.session({ door: "mcp", clientTimesOut: true });
      sessions.push(session);
      const lease = () => ({ session, release() {} });
      return new StatelessClients(registry, options, { reach: "local", listed: session, lease }).createServer();
    },
    { transport },
  );

  let stop = () => {};
  const closed = new Promise<void>((resolve) => {
    stop = resolve;
  }).then(async () => {
    await Promise.all(sessions.map((session) => session.close()));
    await new Promise(setImmediate);
    await served.close();
    await output.release(LAST_REPLIES_MS);
  });
  process.stdout.on("error", stop);
  process.stdin.on("error", stop).once("end", () => {
    const timer = setTimeout(stop, LAST_REPLIES_MS);
    void transport.answered().then(stop);
    void closed.finally(() => clearTimeout(timer));
  });
  return {
    closed,
    close() {
      stop();
      return closed;
    },
  };
}
