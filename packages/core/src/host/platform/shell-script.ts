/** The contents of an executable file that runs `body` in sh. Undefined where the system cannot start such a file. */
export const shellScript = (body: string): string | undefined =>
  process.platform === "win32" ? undefined : `#!/bin/sh\n${body}`;
