/** A place in a stack trace. `file` is as the runner spelt it. */
export interface Frame {
  file: string;
  line?: number;
}

/** What a runner needs to run one test again. */
export interface TestId {
  id: string;
  /** Absolute: the test's file, or its package's folder. */
  file?: string;
}

export interface Failure extends Partial<TestId> {
  name: string;
  message: string;
  /** Innermost first. */
  frames?: Frame[];
  /** The source line would add nothing to the message. */
  unquoted?: boolean;
  /** It failed only because a subtest or a hook did, which is reported too. */
  derived?: boolean;
}
