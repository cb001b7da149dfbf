import { html } from 'hono/html';
import type { SiteSettings } from '../../../src/domain/site-settings.ts';
import type { Letter } from './letter.ts';

interface Letterhead {
  brand: SiteSettings['brand'];
  origin: string;
}

const SERIF = "font-family:'Cormorant Garamond',Georgia,serif;font-weight:400";
const SANS = 'font-family:Inter,Helvetica,Arial,sans-serif';
const SMALL = `${SANS};font-size:13px;line-height:20px;color:#675d54`;

/** Mail programs drop style sheets, so every style is inline. */
const STYLES = {
  page: 'margin:0;padding:32px 16px;background:#faf6ef;color:#231d19',
  wordmark: `${SERIF};padding:8px 0 28px;font-size:26px;letter-spacing:8px;text-transform:uppercase`,
  card: 'padding:40px 32px 24px;background:#fffdf9;border:1px solid #e0d6c6;overflow-wrap:anywhere',
  heading: `${SERIF};margin:0 0 20px;font-size:30px;line-height:36px`,
  paragraph: `${SANS};margin:0 0 16px;font-size:16px;line-height:26px;white-space:pre-line`,
  code: `${SANS};margin:24px 0;padding:18px 0;background:#f1eadf;font-size:30px;letter-spacing:8px;text-align:center`,
  button: `${SANS};display:inline-block;padding:16px 28px;background:#231d19;color:#faf6ef;font-size:12px;letter-spacing:2px;text-decoration:none;text-transform:uppercase`,
  small: `${SMALL};margin:0 0 16px`,
  tagline: `${SERIF};padding:24px 0;font-size:16px;font-style:italic;color:#675d54`,
};

export function linkOf({ action }: Letter, origin: string): string | undefined {
  return action && ('url' in action ? action.url : origin + action.path);
}

export function unsubscribeLinkOf({ campaign }: Letter, origin: string): string | undefined {
  return campaign && origin + campaign.unsubscribePath;
}

/** The link and the code each have a line to themselves, to be easy to copy. */
export function letterAsText(letter: Letter, { brand, origin }: Letterhead): string {
  const { paragraphs, code, action, footnote } = letter;
  const link = action && `${action.label}:\n${linkOf(letter, origin)}`;
  const wayOut = letter.campaign && `To stop our news and offers:\n${unsubscribeLinkOf(letter, origin)}`;
  return `${[...paragraphs, code, link, footnote, brand.name, wayOut].filter(Boolean).join('\n\n')}\n`;
}

/** It loads nothing from anywhere, so opening it tells nobody. */
export function letterAsHtml(letter: Letter, { brand, origin }: Letterhead): string {
  const { subject, paragraphs, code, action, footnote } = letter;
  const link = linkOf(letter, origin);
  const button =
    action &&
    html`<p style="margin:28px 0"><a href="${link}" style="${STYLES.button}">${action.label}</a></p>
<p style="${STYLES.small};word-break:break-all">Or open this address: ${link}</p>`;
  return String(html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${subject}</title></head>
<body style="${STYLES.page}">
<table role="presentation" align="center" width="100%" cellspacing="0" style="max-width:560px">
<tr><td align="center" style="${STYLES.wordmark}">${brand.name}</td></tr>
<tr><td style="${STYLES.card}">
<h1 style="${STYLES.heading}">${subject}</h1>
${paragraphs.map((paragraph) => html`<p style="${STYLES.paragraph}">${paragraph}</p>`)}
${code && html`<p style="${STYLES.code}">${code}</p>`}
${button}
${footnote && html`<p style="${STYLES.small}">${footnote}</p>`}
</td></tr>
<tr><td align="center" style="${STYLES.tagline}">${brand.tagline}</td></tr>
${letter.campaign && html`<tr><td align="center" style="${STYLES.small}"><a href="${unsubscribeLinkOf(letter, origin)}" style="color:inherit">Unsubscribe from our news and offers</a></td></tr>`}
</table>
</body>
</html>`);
}
