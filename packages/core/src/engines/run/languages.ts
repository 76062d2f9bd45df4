import { type BuildContext, type BuildPlan, cFamily, go, java, rust, swift } from "./compilers.js";

export interface Language {
  name: string;
  extensions: string[];
  /** The programs that can run or build it, best first. A shebang that names one of them means this language. */
  programs: string[];
  /** Other programs that a shebang may name. */
  aliases?: string[];
  /** What to install. Left out for what our own Node runs. */
  install?: string;
  env?: Record<string, string>;
  /** For a compiled language. Where it gives no plan, the program is handed the file itself. */
  buildPlan?(context: BuildContext): BuildPlan | undefined;
}

const CPP_EXTENSIONS = [".cpp", ".cc", ".cxx", ".c++", ".C"];

export const LANGUAGES: Language[] = [
  { name: "JavaScript", extensions: [".js", ".mjs", ".cjs", ".jsx"], programs: ["node", "nodejs"] },
  {
    name: "TypeScript",
    extensions: [".ts", ".mts", ".cts", ".tsx"],
    programs: ["tsx"],
    aliases: ["ts-node"],
  },
  {
    name: "Python",
    extensions: [".py"],
    programs: ["python3", "python"],
    install: "Python 3 (apt install python3, brew install python)",
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  },
  { name: "Ruby", extensions: [".rb"], programs: ["ruby"], install: "Ruby (apt install ruby, brew install ruby)" },
  {
    name: "Go",
    extensions: [".go"],
    programs: ["go"],
    install: "Go (apt install golang-go, brew install go)",
    buildPlan: go,
  },
  {
    name: "Rust",
    extensions: [".rs"],
    programs: ["rustc"],
    install: "Rust (rustup, or apt install rustc)",
    buildPlan: rust,
  },
  {
    name: "Java",
    extensions: [".java"],
    programs: ["java"],
    install: "a JDK, 11 or later (apt install default-jdk, brew install openjdk)",
    buildPlan: java,
  },
  {
    name: "C",
    extensions: [".c"],
    programs: ["cc", "gcc", "clang"],
    install: "a C compiler (apt install gcc, xcode-select --install)",
    buildPlan: cFamily([".c"], ["-O1", "-pthread"]),
  },
  {
    name: "C++",
    extensions: CPP_EXTENSIONS,
    programs: ["c++", "g++", "clang++"],
    install: "a C++ compiler (apt install g++, xcode-select --install)",
    buildPlan: cFamily(CPP_EXTENSIONS, ["-O1", "-pthread", "-std=gnu++2a"]),
  },
  { name: "PHP", extensions: [".php"], programs: ["php"], install: "PHP (apt install php-cli, brew install php)" },
  {
    name: "Bash",
    extensions: [".sh", ".bash"],
    programs: ["bash"],
    aliases: ["sh", "dash"],
    install: "bash (apt install bash)",
  },
  { name: "Perl", extensions: [".pl"], programs: ["perl"], install: "Perl (apt install perl, brew install perl)" },
  {
    name: "Lua",
    extensions: [".lua"],
    programs: ["lua", "lua5.4", "lua5.3", "luajit"],
    install: "Lua (apt install lua5.4, brew install lua)",
  },
  {
    name: "Swift",
    extensions: [".swift"],
    programs: ["swift"],
    install: "Swift (from swift.org, or apt install swiftlang on Debian 13)",
    buildPlan: swift,
  },
];
