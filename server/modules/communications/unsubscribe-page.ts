import { html, raw } from 'hono/html';
import { shownEmail } from '../auth/no-email.ts';
import { PLAIN_PAGE_STYLE } from '../site/password-page.ts';

const STYLE = `${PLAIN_PAGE_STYLE}
  h2 { margin: 2.5rem 0 0; font: 1.75rem/1.2 Garamond, Georgia, serif }
  p { margin-bottom: 1.5rem; overflow-wrap: anywhere }
  a { display: inline-block; margin-top: 1rem; padding: 0.75rem; color: inherit; text-underline-offset: 6px }`;

const ALWAYS_SENT = 'Letters about your account, quotes and orders come either way.';

/** `standing` is absent for a link that we did not sign. It needs no script, sign-in or site password. */
export async function unsubscribePage(
  brandName: string,
  standing?: { email: string; isOut: boolean },
): Promise<string> {
  const who = shownEmail(standing?.email ?? '') || 'your account';
  const broken = {
    title: 'This link is incomplete',
    text: 'Please open it again from the letter, or copy the whole of it.',
  };
  const [subscribed, unsubscribed] = [
    {
      title: 'Stop our news?',
      text: `We send news and offers to ${who}. ${ALWAYS_SENT}`,
    },
    { title: 'You are unsubscribed', text: `We will send no more news or offers to ${who}. ${ALWAYS_SENT}` },
  ];
  const { title, text } = standing ? (standing.isOut ? unsubscribed : subscribed) : broken;
  const button = standing?.isOut
    ? html`<button name="news" value="on">Subscribe again</button>`
    : html`<button name="news" value="off">Unsubscribe</button>`;
  const page = await html`<!doctype html>
<html lang="en-GB">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="robots" content="noindex" />
    <title>${title} · ${brandName}</title>
    <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
    <style>${raw(STYLE)}</style>
  </head>
  <body>
    <main>
      <h1>${brandName}</h1>
      <h2>${title}</h2>
      <p>${text}</p>
      ${standing && html`<form method="post">${button}</form>`}
      <a href="/">Go to ${brandName}</a>
    </main>
  </body>
</html>`;
  return page.toString();
}
