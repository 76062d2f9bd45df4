/** Places that a POSIX system has. A port to Windows needs another answer wherever one is used. */
export const POSIX = { bash: "/bin/bash", sh: "/bin/sh", standardInput: "/dev/stdin", temp: "/tmp" } as const;
