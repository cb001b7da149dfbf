export interface GallerySearch {
  type?: string;
  tag?: string;
}

const word = (value: unknown): string | undefined =>
  typeof value === 'string' ? value.trim().toLowerCase() : undefined;

/** Every page loads this with the routes, so it knows nothing of the gowns. */
export function readGallerySearch({ type, tag }: Record<string, unknown>): GallerySearch {
  return { type: word(type), tag: word(tag) };
}
