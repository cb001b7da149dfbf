import { isServerDrawn, plainPath } from '../../domain/metadata/pages.ts';

/** How the shell dresses a page. */
export interface PageFrame {
  /** 'hero': it lies over the page's dark first screen, and then follows the sections beneath it. */
  bar: 'hero' | 'dark' | 'light';
  isLanding: boolean;
  /** A page of the public site: its bar stays in view, under the announcement. */
  isPublic: boolean;
  footer: 'full' | 'mini' | 'none';
}

const WITHOUT_FOOTER = /^\/(auth|reset-password|confirm-email|quote-confirmation)$/;
const WITH_MINI_FOOTER =
  /^\/(design|design-results|features|gallery|account|dashboard|admin|shared|feedback|profile)(\/|$)/;

export function frameOf(pathname: string, opensOnLanding: boolean): PageFrame {
  const path = plainPath(pathname);
  const isLanding = path === '/waitlist' || (path === '/' && opensOnLanding);
  const plainBar = path === '/design' ? 'dark' : 'light';
  const footer = WITH_MINI_FOOTER.test(path) ? 'mini' : 'full';
  return {
    bar: isLanding || path === '/' ? 'hero' : plainBar,
    isLanding,
    isPublic: isServerDrawn(path),
    footer: WITHOUT_FOOTER.test(path) ? 'none' : footer,
  };
}
