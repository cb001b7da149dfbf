type Signs = Record<string, RegExp>;

// In order, since each browser also claims to be the ones after it.
const BROWSERS: Signs = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
};
const SYSTEMS: Signs = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Chromebook: /CrOS/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** Enough for her to tell her own devices apart. */
export function deviceName(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].map(
    (signs) => Object.entries(signs).find(([, sign]) => sign.test(userAgent))?.[0],
  );
  return names.filter(Boolean).join(' on ') || 'Unknown device';
}
