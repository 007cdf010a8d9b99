import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PAGES = ['api/web/src/**/*.{ts,tsx}'];
const TYPED = [...PAGES, 'api/web/workers/*.ts', 'api/client/src/**/*.ts'];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['**/*.mjs'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['toSorted', 'toReversed', 'toSpliced'].map((property) => ({
          property,
          message: "Debian 12's Node 18 lacks it.",
        })),
      ],
    },
  },
  {
    files: ['api/web/docs.mjs', 'tests/browser/**'],
    languageOptions: { globals: globals.browser },
  },
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: TYPED })),
  { files: TYPED, languageOptions: { parserOptions: { projectService: true } } },
  {
    files: PAGES,
    // These hold nothing of a person's, or follow the login themselves.
    ignores: ['api/web/src/shared/{router,socket,workers}.ts', 'api/web/src/shared/toasts.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Program, ExportNamedDeclaration) > VariableDeclaration > * > :matches([callee.name=signal], [callee.name=Map][arguments.length=0])',
          message: "A module's state outlives a logout: use personal(), from shared/personal.ts.",
        },
      ],
    },
  },
];
