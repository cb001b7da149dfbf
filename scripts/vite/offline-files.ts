import type { VitePWAOptions } from 'vite-plugin-pwa';
import type { StudioFile } from '../../src/local/device/studio-files.ts';

/** Large, and needed by few: cached only once they have been used. */
const EXTRAS = ['**/*heic*', '**/*cutout*', '**/*admin-console*'];

/** The models, the engine's workers, the pictured options and the scenes. Whatever else is listed is the shell. */
const STUDIO =
  /\.(wasm|tflite|data)$|^assets\/(?!intake)[\w-]+\.worker-|^assets\/litert_|^images\/options\/|^assets\/.+\.webp$/;

function needsRelaxedSimd(url: string): boolean | undefined {
  return url.startsWith('assets/litert_') ? !url.includes('_compat_') : undefined;
}

/** What the service worker is told of the build. The studio's files are marked, for it to fetch later. */
export const offlineFiles: VitePWAOptions['injectManifest'] = {
  rollupFormat: 'iife',
  globPatterns: [
    '**/*.{html,css,js,svg,wasm,tflite,data}',
    'assets/*-latin-{wght,[0-9]00}-*.woff2',
    'images/{,options/}*.webp',
    // The home page's first screen, which the installed app opens on.
    'images/site/classic-elegance-{front,model}-*.webp',
    'assets/*.webp',
  ],
  globIgnores: EXTRAS,
  maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
  manifestTransforms: [
    (entries) => ({
      manifest: entries.map((entry) => {
        const studio: StudioFile['studio'] = { bytes: entry.size, relaxedSimd: needsRelaxedSimd(entry.url) };
        return STUDIO.test(entry.url) ? { ...entry, studio } : entry;
      }),
    }),
  ],
};
