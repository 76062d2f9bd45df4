import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { scratch, workspace } from "../../../../../test/support/workspace.js";

/** Where .ci/setup/index.sh puts the real model. */
export const MODEL = path.join(
  process.env.CI_CACHE ?? path.join(homedir(), ".cache/devtools-kit-ci"),
  "all-MiniLM-L6-v2",
);
export const noModel = !existsSync(path.join(MODEL, "onnx/model_quantized.onnx"));

export const SHOP = {
  "src/cart.ts": `/** Adds up what the customer has chosen. */
export function cartTotal(items: Item[]) {
  return items.reduce((sum, item) => sum + item.price, 0);
}
`,
  "src/login.py": `def check_password(user, password):
    """Compare the password with the stored hash."""
    if not matches(user.hash, password):
        raise ValueError(f"Wrong password for {user.name}, try again later")
`,
  "src/mailer.go": `package mailer

// SendEmail delivers a message over SMTP.
func SendEmail(to string) error { return smtp.Send(to) }
`,
};

/** `amount` small files, each with a word of its own: `word7x` in `f7.js`. */
export const manyFiles = (amount) =>
  Object.fromEntries(Array.from({ length: amount }, (_, n) => [`f${n}.js`, `// word${n}x\nfunction run${n}() {}\n`]));

/** A workspace with a state folder of its own. */
export function indexed(files = SHOP, options = {}) {
  const home = options.home ?? scratch();
  const space = workspace(files, { ...options, home });
  const search = (query, more) => space.ok("codebase_search", { query, ...more });
  return {
    ...space,
    home,
    search,
    paths: async (query, more) => (await search(query, more)).data.results.map((result) => result.path),
    database() {
      const stored = readdirSync(home, { recursive: true }).find((file) => file.endsWith("index.db"));
      return path.join(home, stored);
    },
  };
}
