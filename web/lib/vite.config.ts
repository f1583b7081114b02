import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [
    {
      // The glue's own way to find the wasm is never used, and would inline a second copy.
      name: 'drop-unused-wasm-url',
      enforce: 'pre',
      transform: (code) => code.replace('new URL("core.wasm",import.meta.url).href', '""'),
    },
  ],
  build: {
    outDir: '../../dist/lib',
    emptyOutDir: true,
    target: 'es2023',
    lib: { entry: 'index.ts', formats: ['es'], fileName: 'index' },
  },
});
