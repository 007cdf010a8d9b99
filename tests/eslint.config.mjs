import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PAGES = ['api/web/src/**/*.{ts,tsx}'];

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
    files: ['api/web/docs.mjs', 'tests/browser/**'],
    languageOptions: { globals: globals.browser },
  },
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: PAGES })),
  { files: PAGES, languageOptions: { parserOptions: { projectService: true } } },
];
