import {
  DoubleSide,
  type IUniform,
  NoBlending,
  NormalBlending,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import type { Role } from '../garment/piece.ts';
import type { Setting } from './setting.ts';
import clothShader from './shaders/cloth.frag.glsl?raw';
import clothLight from './shaders/cloth-light.glsl?raw';
import clothPattern from './shaders/cloth-pattern.glsl?raw';
import common from './shaders/common.glsl?raw';
import floorShader from './shaders/floor.frag.glsl?raw';
import hairShader from './shaders/hair.frag.glsl?raw';
import herself from './shaders/herself.glsl?raw';
import pictureShader from './shaders/picture.frag.glsl?raw';
import placedVertices from './shaders/placed.vert.glsl?raw';
import screenVertices from './shaders/screen.vert.glsl?raw';
import setting from './shaders/setting.glsl?raw';
import skinShader from './shaders/skin.frag.glsl?raw';
import solidVertices from './shaders/solid.vert.glsl?raw';

export interface Program extends ShaderMaterialParameters {
  vertexShader: string;
  fragmentShader: string;
}

const FLAT = { vertexShader: screenVertices, depthTest: false, depthWrite: false };
const BLENDED = { blending: NormalBlending, premultipliedAlpha: true };

export const PROGRAMS = {
  floor: { ...FLAT, ...BLENDED, vertexShader: placedVertices, fragmentShader: floorShader },
  hair: { ...BLENDED, vertexShader: solidVertices, fragmentShader: hairShader, side: DoubleSide },
} satisfies Record<string, Program>;

const ROLE_STATES: Record<Role, ShaderMaterialParameters> = {
  closed: {},
  open: { ...BLENDED, side: DoubleSide },
  fitted: BLENDED,
  ornament: { side: DoubleSide },
  overlay: { ...BLENDED, depthWrite: false },
  shell: { ...BLENDED, side: DoubleSide, depthWrite: false },
};

export function clothProgram(role: Role, pattern: string | null): Program {
  const flags = [role, pattern ?? 'plain'];
  return {
    ...ROLE_STATES[role],
    vertexShader: solidVertices,
    fragmentShader: [clothLight, clothPattern, clothShader].join('\n'),
    defines: Object.fromEntries(flags.map((flag) => [flag.toUpperCase(), true])),
  };
}

export function skinProgram(part: 'trunk' | 'limb' | 'face', isHers: boolean): Program {
  return {
    vertexShader: solidVertices,
    fragmentShader: skinShader,
    defines: { [part.toUpperCase()]: true, HERS: isHers },
  };
}

export function pictureProgram(kind: Setting['kind'], isOfHer: boolean): Program {
  return {
    ...FLAT,
    fragmentShader: [setting, herself, pictureShader].join('\n'),
    defines: { [kind.toUpperCase()]: true, HERSELF: isOfHer },
  };
}

export type Uniforms = Record<string, unknown>;

export function materialOf(program: Program, values: Uniforms): ShaderMaterial {
  const uniforms: Record<string, IUniform> = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { value }]),
  );
  // three draws opaque materials first whatever their order, so all count as transparent and only some blend.
  const inOrder = { transparent: true, forceSinglePass: true, blending: NoBlending };
  return new ShaderMaterial({
    ...inOrder,
    ...program,
    fragmentShader: `${common}\n${program.fragmentShader}`,
    uniforms,
  });
}
