import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appDir } from './scripts/lib/paths.ts';
import { litertLoader } from './scripts/vite/litert-loader.ts';
import { manifest } from './scripts/vite/manifest.ts';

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
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'sw.ts',
      injectRegister: false,
      manifest,
      injectManifest: {
        rollupFormat: 'iife',
        // The shell alone. Models, WebAssembly and the HEIC decoder are cached when first used (sw/caching.ts).
        globPatterns: ['**/*.{html,css,js,svg}', 'assets/*-latin-{wght,[0-9]00}-*.woff2'],
        globIgnores: ['**/*heic*'],
        maximumFileSizeToCacheInBytes: 4 * 1024 * 1024,
      },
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
