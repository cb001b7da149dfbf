const PROVIDER_HOST = /(^|\.)(google|googleapis|facebook)\.com$/;

/** better-auth fixes the providers' addresses, so this process's calls to them go to the double. Gives the undo. */
export function divertProviders(double: string): () => void {
  const direct = globalThis.fetch;
  globalThis.fetch = (input, init) => {
    const { hostname, pathname, search } = new URL(input instanceof Request ? input.url : input);
    if (!PROVIDER_HOST.test(hostname)) return direct(input, init);
    const isTokenRequest = /\/(access_)?token$/.test(pathname);
    return direct(`${double}/${isTokenRequest ? 'token' : 'userinfo'}${search}`, init);
  };
  return () => {
    globalThis.fetch = direct;
  };
}

// A server in a child process loads this file through NODE_OPTIONS.
if (process.env.OAUTH_DOUBLE) divertProviders(process.env.OAUTH_DOUBLE);
