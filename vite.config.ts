import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appDir } from './scripts/lib/paths.ts';
import { cutoutModel } from './scripts/vite/cutout-model.ts';
import { litertLoader } from './scripts/vite/litert-loader.ts';
import { manifest } from './scripts/vite/manifest.ts';
import { offlineFiles } from './scripts/vite/offline-files.ts';

export default defineConfig({
  plugins: [
    tanstackRouter({
      target: 'react',
      routesDirectory: 'src/routes',
      generatedRouteTree: 'src/route-tree.gen.ts',
      autoCodeSplitting: true,
    }),
    react(),
    tailwindcss(),
    litertLoader(),
    cutoutModel(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'sw.ts',
      injectRegister: false,
      manifest,
      injectManifest: offlineFiles,
    }),
  ],
  worker: { format: 'es', plugins: () => [litertLoader()] },
  assetsInclude: ['**/*.tflite', '**/*.data'],
  build: {
    outDir: appDir(),
    emptyOutDir: true,
    // Models are fetched by address, and the content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The HEIC decoder is 3 MB, and loads only for a HEIC file.
    chunkSizeWarningLimit: 3200,
  },
});
