/** A program's file name: `rg` is `rg.exe` on Windows. */
export const executableName = (name: string): string => (process.platform === "win32" ? `${name}.exe` : name);

/** How npm packages that carry a binary name this platform, such as `linux-x64`. */
export const binaryPackageSuffix = (): string => `${process.platform}-${process.arch}`;

/** Whether the platform's usual file system takes `A` and `a` for one name. */
export const fileNamesIgnoreCase = (): boolean => process.platform !== "linux";
