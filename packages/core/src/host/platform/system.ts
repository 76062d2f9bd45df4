export const IS_WINDOWS = process.platform === "win32";
export const IS_MACOS = process.platform === "darwin";
export const IS_LINUX = process.platform === "linux";

/** Such as `linux`. For showing, not for choosing what to do. */
export const SYSTEM_NAME: string = process.platform;

/** What runs us. Bun and Deno imitate Node, but not its flags, nor all of its streams. */
export const RUNTIME = process.versions.bun ? "Bun" : process.versions.deno ? "Deno" : "Node";
