import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
  type Wrapping,
} from 'three';
import type { Mesh } from '../mesh/mesh.ts';
import type { Pixels } from '../raster/pixels.ts';
import { Shelf } from './shelf.ts';

const NOTHING: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray(4) };

function textureOf({ data, width, height }: Pixels, wrapping?: Wrapping): Texture {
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

function geometryOf({ index, ...attributes }: Mesh): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(index, 1));
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new BufferAttribute(values, values.length / attributes.lift.length));
  }
  return geometry;
}

/** Pictures and meshes on the graphics card: each is sent once, and freed when drawings stop using it. */
export class Uploads {
  readonly #textures = new Shelf<Pixels, Texture>();
  readonly #geometries = new Shelf<object, BufferGeometry>();

  texture(pixels: Pixels | null | undefined, wrapping?: Wrapping): Texture {
    return this.#textures.get(pixels ?? NOTHING, () => textureOf(pixels ?? NOTHING, wrapping));
  }

  mesh(mesh: Mesh): BufferGeometry {
    return this.#geometries.get(mesh, () => geometryOf(mesh));
  }

  /** For a shape that is made anew for each drawing. */
  passing(geometry: BufferGeometry): BufferGeometry {
    return this.#geometries.get(geometry, () => geometry);
  }

  clearIdle(): void {
    this.#textures.clearIdle();
    this.#geometries.clearIdle();
  }
}
