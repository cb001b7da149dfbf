/** Whatever the address holds: the router reads `?tag=1` as a number. */
export interface GallerySearch {
  type?: unknown;
  tag?: unknown;
}

/** Changes nothing, because the router would answer a changed value with a redirect, and the server with an empty page. */
export function readGallerySearch({ type, tag }: Record<string, unknown>): GallerySearch {
  return { type, tag };
}
