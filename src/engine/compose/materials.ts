import { DoubleSide, type IUniform, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import type { Role } from '../garment/piece.ts';
import clothShader from './shaders/cloth.frag.glsl?raw';
import clothLight from './shaders/cloth-light.glsl?raw';
import clothPattern from './shaders/cloth-pattern.glsl?raw';
import common from './shaders/common.glsl?raw';
import floorShader from './shaders/floor.frag.glsl?raw';
import hairShader from './shaders/hair.frag.glsl?raw';
import herselfShader from './shaders/herself.frag.glsl?raw';
import placedVertices from './shaders/placed.vert.glsl?raw';
import roomShader from './shaders/room.frag.glsl?raw';
import screenVertices from './shaders/screen.vert.glsl?raw';
import skinShader from './shaders/skin.frag.glsl?raw';
import solidVertices from './shaders/solid.vert.glsl?raw';
import studioShader from './shaders/studio.frag.glsl?raw';

export interface Program extends ShaderMaterialParameters {
  vertexShader: string;
  fragmentShader: string;
}

const FLAT = { vertexShader: screenVertices, depthTest: false, depthWrite: false };
const BLENDED = { transparent: true, premultipliedAlpha: true, forceSinglePass: true };

export const PROGRAMS = {
  studio: { ...FLAT, fragmentShader: studioShader },
  room: { ...FLAT, fragmentShader: roomShader },
  herself: { ...FLAT, ...BLENDED, vertexShader: placedVertices, fragmentShader: herselfShader },
  floor: { ...FLAT, ...BLENDED, vertexShader: placedVertices, fragmentShader: floorShader },
  skin: { vertexShader: solidVertices, fragmentShader: skinShader },
  face: { vertexShader: solidVertices, fragmentShader: skinShader, defines: { FACE: true } },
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

export type Uniforms = Record<string, unknown>;

export function materialOf(program: Program, values: Uniforms): ShaderMaterial {
  const uniforms: Record<string, IUniform> = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { value }]),
  );
  return new ShaderMaterial({ ...program, fragmentShader: `${common}\n${program.fragmentShader}`, uniforms });
}
