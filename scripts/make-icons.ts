// Draws the app's icons into public/. Run it after changing the mark: npx tsx scripts/make-icons.ts
import { mkdir, writeFile } from 'node:fs/promises';
import sharp from 'sharp';

const INK = '#231D19';
const PAPER = '#FAF6EF';
const GILT = '#D9BF98';

/** A sweetheart ball gown, centred in a 100-unit square. */
const GOWN = `
  <path fill="${PAPER}" d="M39.5 17c2.5-4.5 8-4 10.5 1.2c2.5-5.2 8-5.7 10.5-1.2c0 6-3.2 10.5-4.2 16.5H43.7c-1-6-4.2-10.5-4.2-16.5Z"/>
  <path fill="${GILT}" d="M43.7 34.5h12.6v2.4H43.7Z"/>
  <path fill="${PAPER}" d="M43.5 38C31 45 22 63 17.5 81.5c9 4.5 21 6 32.5 6s23.5-1.5 32.5-6C78 63 69 45 56.5 38Z"/>
  <path fill="${INK}" d="M46 43C40 55 35.5 71 33.5 87l1.6.3C36.5 71 40.5 56 46 43ZM54 43c6 12 10.5 28 12.5 44l-1.6.3C63.5 71 59.5 56 54 43ZM50 47l.7 41h-1.4Z"/>`;

function icon({ scale, radius }: { scale: number; radius: number }): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<title>A ball gown</title>
<rect width="100" height="100" rx="${radius}" fill="${INK}"/>
<g transform="translate(50 50) scale(${scale}) translate(-50 -50)">${GOWN}
</g>
</svg>
`;
}

const ROUNDED = icon({ scale: 0.92, radius: 18 });
const PNGS = [
  { name: 'icon-192.png', size: 192, svg: ROUNDED },
  { name: 'icon-512.png', size: 512, svg: ROUNDED },
  // Launchers may crop a maskable icon to a circle four fifths of its width.
  { name: 'maskable-192.png', size: 192, svg: icon({ scale: 0.72, radius: 0 }) },
  { name: 'maskable-512.png', size: 512, svg: icon({ scale: 0.72, radius: 0 }) },
  // iOS rounds the corners itself, and fills transparency with black.
  { name: 'apple-touch-icon.png', size: 180, svg: icon({ scale: 0.85, radius: 0 }) },
];

const publicDir = new URL('../public/', import.meta.url);
await mkdir(new URL('icons/', publicDir), { recursive: true });
await writeFile(new URL('favicon.svg', publicDir), icon({ scale: 1.1, radius: 18 }));
for (const { name, size, svg } of PNGS) {
  const png = await sharp(Buffer.from(svg), { density: 600 }).resize(size).png({ palette: true }).toBuffer();
  await writeFile(new URL(`icons/${name}`, publicDir), png);
}
