import type { MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { Refusal } from "../replies.js";
import type { Token } from "../token.js";

/**
 * Requires `Authorization: Bearer <token>` on all paths but `except`. The paths `inQuery` also take `?token=`.
 * Not hono's `bearerAuth`, which answers 400 to a token with a character such as `!` or `:` in it.
 */
export function requireToken(token: Token, paths: { except: RegExp; inQuery: string[] }): MiddlewareHandler {
  return async (context, next) => {
    const { req } = context;
    if (paths.except.test(req.path)) return next();
    const takesQuery = paths.inQuery.includes(req.path);
    const inHeader = /^Bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1];
    const sent = [inHeader, takesQuery && req.query("token")].filter((each) => typeof each === "string");
    for (const each of sent) if (await timingSafeEqual(token.value, each)) return next();

    const how = `Send the header "Authorization: Bearer <token>"${takesQuery ? ", or add ?token=<token> to the URL" : ""}.`;
    context.header("www-authenticate", "Bearer");
    throw new Refusal(
      401,
      sent.length > 0 ? "The token is wrong." : "The request has no token.",
      `${how} The server's log says where the token is.`,
      `${how} The token is in ${token.source}.`,
    );
  };
}
