import { remembered } from "../store.js";

/** Kept until the tab closes, under the key that /docs uses too. */
export const token = remembered<string>("sessionStorage", "token", "");

/** The token then leaves the address bar, where a shared screen or a copied link would give it away. */
export function takeTokenFromUrl(): void {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given === null) return;
  history.replaceState(null, "", location.pathname);
  token.set(given);
}

/** What cannot be sent in a header is no token, and would make every request fail as if the server were away. */
export const authorization = (): Record<string, string> =>
  /^[!-~]+$/.test(token.value) ? { authorization: `Bearer ${token.value}` } : {};
