import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

/** Imports run one way: each folder lists the folders that it must not reach. */
const FORBIDDEN = {
  rules: ["data", "play", "ui", "foundry", "grimoire"],
  "rules/ysystem": ["data", "play", "ui", "foundry", "grimoire", "d20"],
  "rules/d20": ["data", "play", "ui", "foundry", "grimoire", "ysystem"],
  foundry: ["data", "play", "ui", "grimoire"],
  data: ["play", "ui", "foundry", "grimoire"],
  "data/ysystem": ["play", "ui", "foundry", "grimoire", "d20"],
  "data/d20": ["play", "ui", "foundry", "grimoire", "ysystem"],
  play: ["ui", "grimoire"],
  grimoire: ["ui"],
  ui: [],
};

const layers = Object.entries(FORBIDDEN).map(([folder, forbidden]) => ({
  files: [`src/${folder}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [...forbidden, "practice", "tools"].map((name) => `**/${name}/**`) },
    ],
  },
}));

export default defineConfig(
  globalIgnores(["dist", "build", "release", "test-results", "playwright-report", ".world"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }] },
  },
  {
    files: ["{src,tools,practice}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    files: ["src/rules/**"],
    rules: { "no-restricted-globals": ["error", "game", "foundry", "CONFIG", "Hooks", "ui", "canvas"] },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  { files: ["**/*.js"], languageOptions: { globals: { process: "readonly", console: "readonly" } } },
  layers,
);
