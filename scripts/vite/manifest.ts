import type { ManifestOptions } from 'vite-plugin-pwa';
import { SHARE_TARGET } from '../../src/local/device/shared-photos.ts';

const PAPER = '#FAF6EF';
const SMALL_ICON = { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' };

export const manifest: Partial<ManifestOptions> = {
  id: '/',
  name: 'Toile',
  short_name: 'Toile',
  description: 'Design a wedding, evening or cocktail gown and see it on your own photo.',
  lang: 'en-GB',
  start_url: '/',
  scope: '/',
  display: 'standalone',
  theme_color: PAPER,
  background_color: PAPER,
  categories: ['lifestyle', 'shopping'],
  icons: [
    SMALL_ICON,
    { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: '/icons/maskable-192.png', sizes: '192x192', type: 'image/png', purpose: 'maskable' },
    { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: 'Design a gown', url: '/design', icons: [SMALL_ICON] },
    { name: 'My designs', url: '/design-results', icons: [SMALL_ICON] },
  ],
  share_target: {
    action: SHARE_TARGET.path,
    method: 'POST',
    enctype: 'multipart/form-data',
    params: { files: [{ name: SHARE_TARGET.field, accept: ['image/*'] }] },
  },
};
