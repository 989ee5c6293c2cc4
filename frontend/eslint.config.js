import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['src/api/schema.d.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // TypeScript finds undefined names, and knows the browser's types, which this rule does not.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/draft/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['../*', 'svelte', 'svelte/*'], message: 'draft/ is pure.' }] },
      ],
    },
  },
  {
    files: ['src/board/**', 'src/play/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['../api/*', '../sync/*', '../screens/*'],
              message: 'The board knows nothing of the network.',
            },
          ],
        },
      ],
    },
  },
);
