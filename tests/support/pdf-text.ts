import { inflateSync } from 'node:zlib';

const fromUtf16 = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex').swap16().toString('utf16le');

/** The text of each page of a PDF by PDFKit, read through its fonts' Unicode maps. A line ends where the baseline moves. */
export function pdfPages(pdf: Buffer): string[] {
  const objects = new Map(
    [...pdf.toString('latin1').matchAll(/(\d+) 0 obj\n(.*?)\nendobj/gs)].map(([, id, body]) => [id, body]),
  );
  const follow = (body, key) => objects.get(new RegExp(`/${key} (\\d+) 0 R`).exec(body)[1]);
  const streamOf = (body) =>
    inflateSync(Buffer.from(/stream\n(.*)\nendstream/s.exec(body)[1], 'latin1')).toString('latin1');
  const glyphsOf = (font) =>
    [...streamOf(follow(font, 'ToUnicode')).matchAll(/\[(<.*?>)\]/g)].flatMap(([, list]) =>
      [...list.matchAll(/<(.*?)>/g)].map(([, hex]) => fromUtf16(hex)),
    );

  const pages = [...objects.values()].filter((body) => /\/Type \/Page\n/.test(body));
  return pages.map((page) => {
    const fonts = {};
    let [text, baseline] = ['', ''];
    const shown = streamOf(follow(page, 'Contents')).matchAll(/BT\n[^\n]* (\S+) Tm\n\/(\w+) (.*?)ET\n/gs);
    for (const [, y, font, operations] of shown) {
      fonts[font] ??= glyphsOf(follow(follow(page, 'Resources'), font));
      const codes = [...operations.matchAll(/<(\w+)>/g)].flatMap(([, hex]) => hex.match(/.{4}/g));
      text +=
        (y === baseline ? '' : '\n') + codes.map((code) => fonts[font][Number.parseInt(code, 16)]).join('');
      baseline = y;
    }
    return text.replaceAll('\u00a0', ' ');
  });
}
