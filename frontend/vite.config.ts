import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const service = 'http://localhost:8000';

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: '../rummy_service/pwa',
    emptyOutDir: true,
    // The content security policy allows no fonts in data: addresses.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/api': service, '/ws': { target: service, ws: true } } },
  test: { include: ['src/**/*.test.ts'] },
});
