import type { CallOptions, Registry, Session, ToolResult } from "@devtools-kit/core";
import { failure } from "@devtools-kit/core/doors";
import { EventStream, type SessionLimits, SessionPool } from "@devtools-kit/mcp/wire";

export interface RestCall {
  tool: string;
  args: unknown;
  /** Without one, the call has a session to itself. */
  session?: string;
}

/** Runs REST calls, each in the session that it names or in one of its own. */
export class Calls {
  readonly #named: SessionPool<Session>;
  /** Not limited here: the registry limits the calls under way. */
  readonly #single = new SessionPool<Session>({ maxSessions: Infinity });
  #made = 0;

  constructor(
    private readonly registry: Registry,
    limits: SessionLimits,
  ) {
    this.#named = new SessionPool(limits);
  }

  async run({ tool, args, session: name }: RestCall, options: CallOptions): Promise<ToolResult> {
    const oneShot = name === undefined;
    const [pool, key] = oneShot ? [this.#single, String(this.#made++)] : [this.#named, name];
    const { session, release } = pool.open(key, () => this.registry.session({ door: "rest", oneShot }));
    const result = await session.call(tool, args, options);
    if (oneShot) await pool.end(key);
    else release();
    return result;
  }

  /** `progress` events, then one `result`. A client that leaves cancels the call. */
  stream(call: RestCall, onResult: (result: ToolResult) => void): Response {
    const controller = new AbortController();
    const events = new EventStream(() => controller.abort());
    const onProgress = (progress: object) => events.send("progress", JSON.stringify(progress));
    const finish = (result: ToolResult) => {
      onResult(result);
      events.send("result", JSON.stringify(result));
      events.end();
    };
    this.run(call, { signal: controller.signal, onProgress })
      .then(finish)
      .catch((error) => finish(failure(error)));
    return events.response;
  }

  endSession(name: string): Promise<boolean> {
    return this.#named.end(name);
  }

  async close(): Promise<void> {
    await Promise.all([this.#named.close(), this.#single.close()]);
  }
}
