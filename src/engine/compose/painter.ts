import { Camera, Mesh, Scene, type ShaderMaterial, WebGLRenderer, WebGLRenderTarget } from 'three';
import { EngineError } from '../engine-error.ts';
import type { Area } from '../portrait/portrait.ts';
import { createPen } from '../raster/pixels.ts';
import type { Size } from '../raster/plane.ts';
import type { Viewpoint } from './camera.ts';
import { figureLayers, type Layer, pictureLayer } from './layers.ts';
import { materialOf, type Uniforms } from './materials.ts';
import { Shelf } from './shelf.ts';
import type { Shot } from './shot.ts';
import { Uploads } from './uploads.ts';

/** A larger picture is painted in bands, so that an export needs no more graphics memory than a view. */
const MOST_PIXELS = 1024 * 1536;

function cameraFor({ eye }: Viewpoint, frame: Area): Camera {
  const camera = new Camera();
  camera.position.set(...eye);
  const [near, far] = [1, eye[2] + 8];
  const at = (offset: number): number => (offset * near) / eye[2];
  const bottom = frame.bottom - eye[1];
  camera.projectionMatrix.makePerspective(
    at(frame.left),
    at(frame.left + frame.width),
    at(bottom + frame.height),
    at(bottom),
    near,
    far,
  );
  return camera;
}

/** Owns the WebGL2 context, and paints shots with it. */
export class Painter {
  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly #context: WebGL2RenderingContext;
  readonly #renderer: WebGLRenderer;
  readonly #uploads = new Uploads();
  readonly #targets = new Shelf<string, WebGLRenderTarget>();
  /** three frees a compiled program with its last material, so one material of each is held back. */
  readonly #programKeepers = new Map<string, ShaderMaterial>();

  constructor() {
    const context = this.#canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      alpha: false,
      preserveDrawingBuffer: true,
    });
    if (!context) throw new EngineError('no-webgl');
    this.#context = context;
    this.#renderer = new WebGLRenderer({ canvas: this.#canvas, context });
    this.#renderer.autoClear = false;
    this.#renderer.debug.onShaderError = (gl, program, _, fragment) => {
      throw new Error(`A shader failed: ${gl.getProgramInfoLog(program)} ${gl.getShaderInfoLog(fragment)}`);
    };
  }

  get isLost(): boolean {
    return this.#context.isContextLost();
  }

  /** Returns once the picture is finished, not merely queued. The canvas holds it until the next is painted. */
  paint(shot: Shot): OffscreenCanvas {
    const { size, frame } = shot;
    const bands = Math.ceil((size.width * size.height) / MOST_PIXELS);
    const band = { width: size.width, height: Math.ceil(size.height / bands) };
    const height = (frame.height * band.height) / size.height;
    const whole = bands > 1 ? createPen(size.width, size.height) : null;
    for (let index = 0; index < bands; index++) {
      this.#paintBand(
        shot,
        { ...frame, height, bottom: frame.bottom + frame.height - height * (index + 1) },
        band,
      );
      whole?.drawImage(this.#canvas, 0, band.height * index);
    }
    this.#uploads.clearIdle();
    this.#targets.clearIdle();
    const gl = this.#context;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    if (this.isLost) throw new Error('The WebGL context was lost');
    return whole?.canvas ?? this.#canvas;
  }

  #paintBand(shot: Shot, frame: Area, size: Size): void {
    const renderer = this.#renderer;
    const camera = cameraFor(shot.viewpoint, frame);
    const placing = ({ width, height }: Size): Uniforms => ({
      frame: [frame.width / width, frame.height / height, frame.left, frame.bottom],
    });
    if (this.#canvas.width !== size.width || this.#canvas.height !== size.height)
      renderer.setSize(size.width, size.height, false);

    const [width, height] = [size.width, size.height].map((side) => Math.round(side * shot.sharpness));
    const figure = this.#targets.get(
      `${width}×${height}`,
      () => new WebGLRenderTarget(width, height, { samples: 4, resolveDepthBuffer: false }),
    );
    renderer.setRenderTarget(figure);
    renderer.setClearColor(0, 0);
    renderer.clear();
    this.#draw(figureLayers(shot, this.#uploads), placing(figure), camera, shot.viewpoint.turn);

    renderer.setRenderTarget(null);
    const painted = { ...placing(size), figure: figure.texture, size: [size.width, size.height] };
    this.#draw([pictureLayer(shot, this.#uploads)], painted, camera, 0);
  }

  #draw(layers: readonly Layer[], shared: Uniforms, camera: Camera, turn: number): void {
    const scene = new Scene();
    const materials = layers.map(({ geometry, program, uniforms }, order) => {
      const mesh = new Mesh(geometry, materialOf(program, { ...uniforms, ...shared }));
      mesh.rotation.y = turn;
      mesh.frustumCulled = false;
      mesh.renderOrder = order;
      scene.add(mesh);
      return mesh.material;
    });
    this.#renderer.render(scene, camera);
    for (const material of materials) {
      const program = JSON.stringify(material.defines) + material.fragmentShader;
      this.#programKeepers.get(program)?.dispose();
      this.#programKeepers.set(program, material);
    }
  }
}
