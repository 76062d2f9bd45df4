import { count, groupDigits } from "../../../contract/wording.js";

export interface TestData {
  runner: string;
  passed: number;
  failed: number;
  skipped: number;
  errors: number;
  duration_ms: number;
  failures: { name: string; path: string | null; line: number | null; message: string }[];
  log_path?: string;
}

export function describeCounts({ runner, passed, failed, skipped, errors, duration_ms }: TestData): string {
  const counts = [
    failed > 0 && `${groupDigits(failed)} failed`,
    errors > 0 && count(errors, "error"),
    `${groupDigits(passed)} passed`,
    skipped > 0 && `${groupDigits(skipped)} skipped`,
  ];
  return `${counts.filter(Boolean).join(", ")} (${runner}, ${(duration_ms / 1000).toFixed(1)} s).`;
}
