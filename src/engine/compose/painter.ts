import { Camera, Mesh, Scene, type ShaderMaterial, WebGLRenderer } from 'three';
import { EngineError } from '../engine-error.ts';

import { layersOf } from './layers.ts';
import type { Shot } from './shot.ts';
import { TextureShelf } from './textures.ts';

function cameraFor({ viewpoint: { eye }, frame }: Shot): Camera {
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

/** Owns the WebGL2 context, and paints shots on its canvas. */
export class Painter {
  readonly canvas = new OffscreenCanvas(1, 1);
  private readonly context: WebGL2RenderingContext;
  private readonly renderer: WebGLRenderer;
  private readonly shelf = new TextureShelf();
  /** three frees a compiled program with its last material, so one material of each is held back. */
  private readonly programKeepers = new Map<string, ShaderMaterial>();

  constructor() {
    const context = this.canvas.getContext('webgl2', {
      antialias: true,
      alpha: false,
      preserveDrawingBuffer: true,
    });
    if (!context) throw new EngineError('no-webgl');
    this.context = context;
    this.renderer = new WebGLRenderer({ canvas: this.canvas, context });
    this.renderer.autoClear = false;
    this.renderer.debug.onShaderError = (gl, program, _, fragment) => {
      throw new Error(`A shader failed: ${gl.getProgramInfoLog(program)} ${gl.getShaderInfoLog(fragment)}`);
    };
  }

  get isLost(): boolean {
    return this.context.isContextLost();
  }

  /** Returns once the picture is finished, not merely queued. */
  paint(shot: Shot): void {
    const camera = cameraFor(shot);
    const { width, height } = shot.size;
    if (this.canvas.width !== width) this.renderer.setSize(width, height, false);
    this.renderer.clear();
    // One call a layer: in a single scene three would draw all the opaque ones before any that blend.
    for (const { geometry, material } of layersOf(shot, this.shelf)) {
      const mesh = new Mesh(geometry, material);
      mesh.rotation.y = shot.viewpoint.turn;
      mesh.frustumCulled = false;
      this.renderer.render(new Scene().add(mesh), camera);
      geometry.dispose();
      this.release(material);
    }
    this.shelf.clearIdle();
    const gl = this.context;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    if (this.isLost) throw new Error('The WebGL context was lost');
  }

  private release(material: ShaderMaterial): void {
    const program = JSON.stringify(material.defines) + material.fragmentShader;
    this.programKeepers.get(program)?.dispose();
    this.programKeepers.set(program, material);
  }
}
