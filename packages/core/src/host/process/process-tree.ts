/** A program, and everything that it started. */
export interface ProcessTree {
  hasProcesses(): Promise<boolean>;
  /** What Ctrl-C does at a terminal. */
  interrupt(): void;
  /** Ends every process of the tree, and says whether there were any. */
  end(): Promise<boolean>;
  /** Whatever is left is no longer ended if this process dies. */
  release(): void;
}
