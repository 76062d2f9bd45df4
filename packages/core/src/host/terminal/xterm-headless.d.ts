// The package's `module` field names a file that it does not ship, so it is imported by its real path.
declare module "@xterm/headless/lib-headless/xterm-headless.js" {
  import * as xterm from "@xterm/headless";
  export default xterm;
}
