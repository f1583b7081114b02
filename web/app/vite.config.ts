import { defineConfig, type Plugin } from 'vite';

// The first maps wait for a worker, and workers show no text.
const withoutWords: Plugin = {
  name: 'catalogue-without-words',
  enforce: 'pre',
  transform: {
    filter: { id: /generated\/catalogue/ },
    handler: (code) => code.replace(/\b(name|summary|label|help): "[^"]*", /g, ''),
  },
};

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  worker: { format: 'es', plugins: () => [withoutWords] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    target: 'es2023',
    modulePreload: { polyfill: false },
  },
});
