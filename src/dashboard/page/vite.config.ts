import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  logLevel: 'warn',
  resolve: {
    alias: [
      // prismarine-viewer's mesher would bring every version of minecraft-data, for one table of colours.
      { find: /^minecraft-data$/, replacement: '/viewer/tints.cjs' },
      { find: /^\.\.\/utils(\.electron\.js)?$/, replacement: 'prismarine-viewer/viewer/lib/utils.web.js' },
      { find: /^three$/, replacement: 'three/build/three.module.js' },
    ],
  },
  build: {
    outDir: '../../../dist/page',
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    rolldownOptions: {
      // A report inlines these two files by name.
      output: { entryFileNames: 'dashboard.js', assetFileNames: 'dashboard[extname]' },
    },
  },
});
