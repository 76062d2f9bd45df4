// Translated components rely on declarations that come with us. They appear to lie in the project, so that their
// imports of `vue` and `svelte` get the project's copies.
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

export const HELPER_TYPES_FOLDER = "/.component-types";

export const isHelperTypes = (path: string): boolean => path.includes(`${HELPER_TYPES_FOLDER}/`);

/** Where such a file really is. */
export const helperTypesFile = (path: string): string =>
  `${fileURLToPath(new URL("./component-types", import.meta.url))}/${posix.basename(path)}`;
