import ipaddr from "ipaddr.js";
import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";

const MAX_URL_LENGTH = 8192;

/** Names that are set aside for one machine or one network. */
const LOCAL_NAME = /(^|\.)(localhost|local|internal|localdomain|home\.arpa)$/;

/** Whether an IP address is anything but an ordinary public one. What cannot be read counts as private. */
export function isPrivateAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return true;
  const parsed = ipaddr.process(address);
  // On an IPv6-only network every IPv4 site has such an address, with its own in the last four bytes.
  if (parsed instanceof ipaddr.IPv6 && parsed.match(ipaddr.IPv6.parseCIDR("64:ff9b::/96"))) {
    return isPrivateAddress(parsed.toByteArray().slice(12).join("."));
  }
  if (parsed instanceof ipaddr.IPv6 && !parsed.match(ipaddr.IPv6.parseCIDR("2000::/3"))) return true;
  return parsed.range() !== "unicast";
}

/** The host as a resolver or a socket takes it: an IPv6 address has no brackets. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, "");

/** Whether a URL is private on its face, with no look-up. `URL` has already spelt out forms such as 0x7f.1. */
export function looksPrivate(url: URL): boolean {
  const host = hostOf(url).replace(/\.$/, "");
  return ipaddr.isValid(host) ? isPrivateAddress(host) : !host.includes(".") || LOCAL_NAME.test(host);
}

export const isWebUrl = (url: URL): boolean => url.protocol === "http:" || url.protocol === "https:";

/** Reads a caller's URL. One with no scheme is https, or http where the host is private. */
export function parseWebUrl(given: string): URL {
  if (given.length > MAX_URL_LENGTH) {
    throw new ToolError("too_large", `The URL is over ${MAX_URL_LENGTH} characters long.`, "Send a shorter one.");
  }
  const text = given.trim().replace(/^<(.*)>$/, "$1");
  const isBare = /^(localhost|[\w-]+(\.[\w-]+)+|\[[\da-f:.]+\]|[\w-]+(?=:\d))(:\d+)?([/?#]|$)/i.test(text);
  const spelt = isBare ? `http://${text}` : text;
  const url = URL.canParse(spelt) ? new URL(spelt) : undefined;
  if (!url || !isWebUrl(url)) {
    const hint = "Send one such as https://example.com/docs. For a local file, use file_read.";
    throw new ToolError("invalid_arguments", `url takes an http or https URL, not ${shorten(text, 100)}.`, hint);
  }
  return isBare && !looksPrivate(url) ? new URL(`https://${text}`) : url;
}

/** Reads the URL of a service that the user set. */
export function parseServiceUrl(given: string, variable: string): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && isWebUrl(url)) return url;
  throw new ToolError("unavailable", `${variable} is not an http or https URL.`, "Ask the user to correct it.");
}

/** A URL for a reply: without the name and password that it may hold. */
export function shownUrl(url: URL): string {
  return Object.assign(new URL(url), { username: "", password: "" }).href;
}
