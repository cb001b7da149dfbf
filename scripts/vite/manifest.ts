import type { ManifestOptions } from 'vite-plugin-pwa';

const PAPER = '#FAF6EF';

export const manifest: Partial<ManifestOptions> = {
  id: '/',
  name: 'Toile',
  short_name: 'Toile',
  description: 'Design a wedding, evening or cocktail gown and see it on your own photo.',
  start_url: '/',
  scope: '/',
  display: 'standalone',
  theme_color: PAPER,
  background_color: PAPER,
  categories: ['lifestyle', 'shopping'],
  icons: [
    { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [{ name: 'Design a gown', url: '/design' }],
};
