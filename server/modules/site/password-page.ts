import { html, raw } from 'hono/html';
import { UNLOCK_PATH } from '../../../src/domain/site-settings.ts';

/** The app's stylesheet and fonts are behind the password too. */
export const PLAIN_PAGE_STYLE = `
  body { margin: 0; min-height: 100svh; display: grid; place-items: center; background: #faf6ef; color: #231d19;
    font: 0.9375rem/1.6 system-ui, sans-serif; text-align: center }
  main { width: min(20rem, 100vw - 2.5rem) }
  h1 { margin: 0; font: 2rem Garamond, Georgia, serif; letter-spacing: 0.24em; text-transform: uppercase }
  p { margin: 1rem 0 2.5rem; color: #675d54 }
  label, button { display: block; font: 500 0.6875rem system-ui, sans-serif; letter-spacing: 0.18em; text-transform: uppercase }
  label { text-align: left }
  input, button { box-sizing: border-box; width: 100%; height: 3rem; margin-top: 0.625rem; border-radius: 0 }
  input { padding: 0 1rem; border: 1px solid #93877a; background: #fffdf9; font-size: 1rem }
  button { border: 0; background: #231d19; color: #faf6ef; cursor: pointer }
  :focus-visible { outline: 2px solid #7d5a30; outline-offset: 3px }
  #fault { margin: 1rem 0 0; color: #8f2f36 }`;

export async function passwordPage(brandName: string, next: string, fault = ''): Promise<string> {
  const page = await html`<!doctype html>
<html lang="en-GB">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="robots" content="noindex" />
    <title>Private Preview · ${brandName}</title>
    <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
    <style>${raw(PLAIN_PAGE_STYLE)}</style>
  </head>
  <body>
    <main>
      <h1>${brandName}</h1>
      <p>This is a private preview.</p>
      <form method="post" action="${UNLOCK_PATH}">
        <input type="hidden" name="next" value="${next}" />
        <label for="password">Password</label>
        <input id="password" name="password" type="password" autocomplete="current-password"
          aria-describedby="fault" required autofocus />
        <button>Enter</button>
        <p id="fault" role="alert">${fault}</p>
      </form>
    </main>
  </body>
</html>`;
  return page.toString();
}
