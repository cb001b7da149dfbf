import sharp, { type OverlayOptions, type Sharp } from 'sharp';

const CAPTION = 20;

/** Labels are the catalogue's own ids, so they need no escaping. */
export async function contactSheet(
  tiles: readonly { image: Buffer; label: string }[],
  columns: number,
  width: number,
  height: number,
): Promise<Sharp> {
  const overlays: OverlayOptions[] = [];
  for (const [index, { image, label }] of tiles.entries()) {
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * (height + CAPTION)];
    const caption = `<svg width="${width}" height="${CAPTION}"><text x="50%" y="14" text-anchor="middle" font-family="sans-serif" font-size="10">${label}</text></svg>`;
    overlays.push(
      { input: await sharp(image).resize(width, height).png().toBuffer(), left, top },
      { input: Buffer.from(caption), left, top: top + height },
    );
  }
  const size = {
    width: Math.min(columns, tiles.length) * width,
    height: Math.ceil(tiles.length / columns) * (height + CAPTION),
  };
  return sharp({ create: { ...size, channels: 3, background: '#faf6ef' } }).composite(overlays);
}
