import { existsSync } from "node:fs";
import { ToolError } from "../contract/errors.js";

/** Workers, grammars and programs are found beside our files, so a copy inside an application's bundle cannot work. */
export function refuseIfBundled(): void {
  // A bundler that makes CommonJS leaves this undefined.
  const here: string | undefined = import.meta.url;
  if (here?.startsWith("file:") && existsSync(new URL("./command.cjs", here))) return;
  throw new ToolError(
    "unsupported",
    "devtools-kit cannot run from inside an application's bundle: leave the package external, and install it beside the application.",
    'For esbuild, pass --external:devtools-kit; for Next.js, list it in serverExternalPackages. "devtools-kit/client" and "devtools-kit/frameworks" can be bundled.',
  );
}
