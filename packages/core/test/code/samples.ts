/** For each language: a file with a commented member `total`, a use of it, and another version of that member. */
export const SAMPLES = {
  "cart.ts": {
    text: "export class Cart {\n  /** Adds up. */\n  total(): number {\n    return 1;\n  }\n\n  show() {\n    return this.total();\n  }\n}\n",
    code: "total(): number {\n  return 2;\n}",
  },
  "cart.js": {
    text: "class Cart {\n  // Adds up.\n  total() {\n    return 1;\n  }\n\n  show() {\n    return this.total();\n  }\n}\n",
    code: "total() {\n  return 2;\n}",
  },
  "cart.py": {
    text: "class Cart:\n    # Adds up.\n    @cache\n    def total(self):\n        return 1\n\n    def show(self):\n        return self.total()\n",
    code: "@cache\ndef total(self):\n    return 2",
  },
  "cart.go": {
    text: "package cart\n\ntype Cart struct{}\n\n// Adds up.\nfunc (c *Cart) total() int {\n\treturn 1\n}\n\nfunc (c *Cart) show() int {\n\treturn c.total()\n}\n",
    code: "func (c *Cart) total() int {\n    return 2\n}",
  },
  "cart.rs": {
    text: "struct Cart;\n\nimpl Cart {\n    /// Adds up.\n    #[inline]\n    fn total(&self) -> i32 {\n        return 1;\n    }\n\n    fn show(&self) -> i32 {\n        self.total()\n    }\n}\n",
    code: "#[inline]\nfn total(&self) -> i32 {\n    return 2;\n}",
  },
  "Cart.java": {
    text: "class Cart {\n\t/** Adds up. */\n\t@Override\n\tint total() {\n\t\treturn 1;\n\t}\n\n\tint show() {\n\t\treturn total();\n\t}\n}\n",
    code: "@Override\nint total() {\n  return 2;\n}",
  },
  "cart.c": {
    text: "#include <stdio.h>\n\n/* Adds up. */\nint total(int new) {\n  return 1;\n}\n\nint show(void) {\n  return total(0);\n}\n",
    code: "int total(int new) {\n  return 2;\n}",
    symbol: "total",
  },
  "cart.cpp": {
    text: "namespace shop {\n\n// Adds up.\nint Cart::total() const {\n  return 1;\n}\n\nint Cart::show() {\n  return total();\n}\n\n}\n",
    code: "int Cart::total() const {\n  return 2;\n}",
    symbol: "Cart::total",
  },
  "Cart.cs": {
    text: "class Cart {\n    /// Adds up.\n    int total() {\n        return 1;\n    }\n\n    int show() => total();\n}\n",
    code: "int total() {\n    return 2;\n}",
  },
  "cart.rb": {
    text: "class Cart\n  # Adds up.\n  def total\n    return 1\n  end\n\n  def show\n    total\n  end\nend\n",
    code: "def total\n  return 2\nend",
    symbol: "Cart#total",
  },
  "cart.php": {
    text: "<?php\nclass Cart {\n    // Adds up.\n    function total() {\n        return 1;\n    }\n\n    function show() {\n        return $this->total();\n    }\n}\n",
    code: "function total() {\n    return 2;\n}",
  },
  "cart.sh": {
    text: "#!/bin/bash\n\n# Adds up.\ntotal() {\n  return 1\n}\n\nshow() {\n  total\n}\n",
    code: "total() {\n  return 2\n}",
    symbol: "total",
  },
};

export const EACH_SAMPLE = Object.entries(SAMPLES).map(([path, sample]) => ({ path, symbol: "Cart.total", ...sample }));

export const SAMPLE_FILES = Object.fromEntries(EACH_SAMPLE.map(({ path, text }) => [path, text]));
