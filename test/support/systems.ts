// For `it.skipIf(…)`. Each name says what a test needs and this system lacks.
export const ON_WINDOWS = process.platform === "win32";

/** /proc, bubblewrap, strace, util-linux, or names that are not UTF-8. */
export const notLinux = process.platform !== "linux";

/** Symlinks for every user, permission bits, FIFOs, signals, sh, or names that Windows forbids. */
export const notPosix = ON_WINDOWS;
