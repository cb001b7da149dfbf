import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
  type Wrapping,
} from 'three';
import type { Pixels } from '../raster/pixels.ts';

/** Keeps a picture on the graphics card until two drawings in a row have done without it. */
export class TextureShelf {
  private readonly textures = new Map<Pixels, { texture: Texture; idleFor: number }>();

  get(pixels: Pixels, wrapping?: Wrapping): Texture {
    const texture = this.textures.get(pixels)?.texture ?? upload(pixels, wrapping);
    this.textures.set(pixels, { texture, idleFor: 0 });
    return texture;
  }

  clearIdle(): void {
    for (const [pixels, entry] of this.textures) {
      if (entry.idleFor++ < 2) continue;
      entry.texture.dispose();
      this.textures.delete(pixels);
    }
  }
}

function upload({ data, width, height }: Pixels, wrapping?: Wrapping): Texture {
  const texture = new DataTexture(new Uint8Array(data.buffer), width, height);
  texture.magFilter = LinearFilter;
  // A pattern is seen from near and far; everything else, at about its own size.
  texture.generateMipmaps = wrapping === RepeatWrapping;
  texture.minFilter = texture.generateMipmaps ? LinearMipmapLinearFilter : LinearFilter;
  if (wrapping) {
    texture.wrapS = wrapping;
    texture.wrapT = wrapping;
  }
  texture.needsUpdate = true;
  return texture;
}
