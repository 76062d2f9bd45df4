// A session of a user of mcp-devtools 1.2.6. bench/suites/mcp-devtools.mjs plays it to the real server too.
export const FILES = { "a.txt": "one\nprice: 10\n", "b.txt": "bee\n" };

/** What the scripted model answers to the ai_edit call. */
export const MODEL_REPLY = "b.txt\n```\n<<<<<<< SEARCH\nbee\n=======\nwasp\n>>>>>>> REPLACE\n```\n";

const replace = (search_string, replace_string, more) => ({
  file_path: "a.txt",
  search_string,
  replace_string,
  ...more,
});

/** Each is a tool, its arguments less repo_path, and what both servers' replies look like. */
export const CALLS = [
  ["git_create_branch", { branch_name: "topic", base_branch: "main" }, /^Created branch 'topic' from 'main'$/],
  ["git_checkout", { branch_name: "topic" }, /^Switched to branch 'topic'$/],
  ["git_read_file", { file_path: "a.txt" }, /^Content of a\.txt:\none\nprice: 10\n$/],
  ["write_to_file", { file_path: "src/new.txt", content: "new\n" }, /^Successfully created new file: src\/new\.txt\./],
  [
    "search_and_replace",
    replace("ONE", "two", { ignore_case: true, start_line: 1, end_line: 1 }),
    /^Successfully replaced 'ONE' with 'two' in a\.txt using /,
  ],
  ["search_and_replace", replace("price: \\d+", "cost: $10"), /^Successfully replaced .* in a\.txt using /],
  ["git_status", {}, /^Repository status:\nOn branch topic.*modified.* a\.txt.*src\//s],
  ["git_diff_all", {}, /^All changes \(staged and unstaged\):\ndiff --git a\/a\.txt b\/a\.txt.*\+two\n\+cost: \$10/s],
  ["execute_command", { command: "git add a.txt; echo out; echo err >&2" }, /^STDOUT:\nout\nSTDERR:\nerr\n?$/],
  ["git_reset", {}, /^All staged changes reset$/],
  [
    "git_stage_and_commit",
    { message: "Add a file", files: ["src/new.txt"] },
    /^Files src\/new\.txt staged successfully\.\nChanges committed successfully with hash \w{40}$/,
  ],
  [
    "git_stage_and_commit",
    { message: "Change a", files: null },
    /^All changes staged successfully\.\nChanges committed/,
  ],
  ["git_diff", { target: "main" }, /^Diff with main:\ndiff --git .*\+new/s],
  [
    "git_log",
    { max_count: 1 },
    /^Commit history:\nCommit: \w{40}\nAuthor: Test\nDate: [\d-]+ [\d:+Z-]+\nMessage: Change a\s*$/,
  ],
  ["git_show", { revision: "HEAD" }, /^Commit: \w{40}\nAuthor: Test\nDate: .*\nMessage: Change a\n.*\+two/s],
  ["execute_command", { command: "true" }, /^Command executed successfully with no output\.$/],
  ["aider_status", { check_environment: true }, /^\{\s*"aider": \{\s*"installed": true.*"is_git_repo": true/s],
  [
    "ai_edit",
    { message: "Say wasp", files: ["b.txt"], options: ["--model=openai/mock"], edit_format: "diff" },
    /^Code changes completed and committed successfully\..*\+wasp/s,
  ],
  [
    "git_apply_diff",
    { diff_content: "--- a/src/new.txt\n+++ b/src/new.txt\n@@ -1 +1 @@\n-new\n+newer\n" },
    /^Diff applied successfully/,
  ],
];
