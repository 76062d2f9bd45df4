import type { CallOptions, Registry, Session, SessionLimits, ToolResult } from "@devtools-kit/core";
import { createSessionPool } from "@devtools-kit/core/doors";

export type Calls = ReturnType<typeof createCalls>;

/** Runs REST calls, each in the session that it names or else in one of its own. */
export function createCalls(registry: Registry, limits: SessionLimits) {
  const named = createSessionPool<Session>(limits);
  // Not limited here: the registry limits the calls under way.
  const unnamed = createSessionPool<Session>({ maxSessions: Infinity });

  async function run(name: string | undefined, tool: string, args: unknown, options: CallOptions): Promise<ToolResult> {
    const oneShot = name === undefined;
    const [pool, key] = oneShot ? [unnamed, crypto.randomUUID()] : [named, name];
    const { session, release } = pool.open(key, () => registry.session({ door: "rest", oneShot }));
    const result = await session.call(tool, args, options);
    if (oneShot) await pool.end(key);
    else release();
    return result;
  }

  return { run, endSession: named.end, close: () => Promise.all([named.close(), unnamed.close()]) };
}
