/** Places that a POSIX system has. */
export const POSIX = { bash: "/bin/bash", sh: "/bin/sh", temp: "/tmp", defaultPath: "/usr/bin:/bin" } as const;
