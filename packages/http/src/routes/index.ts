// A route throws `ToolError` to fail. Add each new one to openapi/server-paths.ts too.
import type { Registry } from "@devtools-kit/core";
import { VERSION } from "@devtools-kit/core/doors";
import { Hono } from "hono";
import type { EventLog } from "../event-log.js";
import type { AppEnv } from "../replies.js";
import type { Sessions } from "../sessions.js";
import { approvalRoutes } from "./approvals.js";
import { callRoutes } from "./calls.js";
import { eventRoutes } from "./events.js";
import { sessionRoutes } from "./sessions.js";

export function restRoutes(registry: Registry, sessions: Sessions, events: EventLog, needsToken: boolean) {
  const app = new Hono<AppEnv>();

  app.get("/healthz", () => Response.json({ status: "ok", version: VERSION }));
  app.get("/docs", async () => (await import("../docs/page.js")).docsPage());
  app.get("/openapi.json", async () => {
    const { openApi } = await import("../openapi/document.js");
    return Response.json(openApi(registry, needsToken));
  });
  app.get("/v1/tools", () => Response.json({ tools: registry.list() }));

  app.route("/v1", callRoutes(sessions, events));
  app.route("/v1", approvalRoutes(registry));
  app.route("/v1", sessionRoutes(sessions));
  app.route("/v1", eventRoutes(sessions, events));
  return app;
}
