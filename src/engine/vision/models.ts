import faceUrl from 'virtual:face-landmark-model';
import { type CompiledModel, loadAndCompile, loadLiteRt, supportsFeature, Tensor } from '@litertjs/core';
import compatibleWasmUrl from '@litertjs/core/wasm/litert_wasm_compat_internal.wasm?url';
import fastWasmUrl from '@litertjs/core/wasm/litert_wasm_internal.wasm?url';
import handUrl from '@mediapipe/hands/hand_landmark_lite.tflite?url';
import poseUrl from '@mediapipe/pose/pose_landmark_full.tflite?url';
import detectorUrl from '@mediapipe/pose/pose_solution_packed_assets.data?url';
import matteUrl from '@mediapipe/selfie_segmentation/selfie_segmentation.tflite?url';
import { EngineError } from '../engine-error.ts';
import { Recent } from '../memo.ts';
import { cropRegion, type Mask, type Region, toPhoto } from './region.ts';

/** Each takes a square RGB picture of this side, with black as `black` and white as 1. */
const MODELS = {
  detector: { url: detectorUrl, side: 224, black: -1 },
  pose: { url: poseUrl, side: 256, black: 0 },
  face: { url: faceUrl, side: 192, black: 0 },
  hand: { url: handUrl, side: 224, black: 0 },
  matte: { url: matteUrl, side: 256, black: 0 },
} as const;

type ModelName = keyof typeof MODELS;

const runtimes = new Recent<Promise<void>>(1);
const compiled = new Recent<Promise<CompiledModel>>(Object.keys(MODELS).length);

async function startRuntime(): Promise<void> {
  const isFast = await supportsFeature('relaxedSimd');
  const glue = await (isFast
    ? import('virtual:litert-glue/litert_wasm_internal')
    : import('virtual:litert-glue/litert_wasm_compat_internal'));
  // LiteRT would fetch its glue with importScripts, then look for these globals. They are in place already.
  Object.assign(globalThis, {
    importScripts: () => undefined,
    ModuleFactory: glue.default,
    Module: { locateFile: () => (isFast ? fastWasmUrl : compatibleWasmUrl), printErr: console.debug },
  });
  await loadLiteRt('glue.js');
}

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function loadModel(name: ModelName): Promise<CompiledModel> {
  return compiled.getAsync(name, async () => {
    try {
      const [bytes] = await Promise.all([download(MODELS[name].url), runtimes.getAsync('', startRuntime)]);
      return await loadAndCompile(bytes, { accelerator: 'wasm' });
    } catch (cause) {
      throw new EngineError('models-unavailable', { cause });
    }
  });
}

export async function loadModels(): Promise<void> {
  await Promise.all((Object.keys(MODELS) as ModelName[]).map(loadModel));
}

/** A model's outputs, found by their length (and order, where lengths tie): their names say nothing. */
export type Outputs = (length: number, nth?: number) => Float32Array;

/** The model is shown grey wherever `hidden` marks the photo. */
export async function runModel(
  name: ModelName,
  photo: ImageBitmap,
  region: Region,
  hidden?: Mask,
): Promise<Outputs> {
  const model = await loadModel(name);
  const { side, black } = MODELS[name];
  const { data } = cropRegion(photo, region, side);
  const values = new Float32Array(side * side * 3);
  for (let pixel = 0; pixel < side * side; pixel++) {
    if (hidden && hidden(...toPhoto(region, (pixel % side) / side, pixel / side / side)) > 0.3)
      data.fill(128, pixel * 4, pixel * 4 + 3);
    for (let channel = 0; channel < 3; channel++)
      values[pixel * 3 + channel] = black + (data[pixel * 4 + channel] / 255) * (1 - black);
  }
  const input = new Tensor(values, [1, side, side, 3]);
  const tensors = await model.run(input);
  const outputs = tensors.map((tensor) => Float32Array.from(tensor.toTypedArray()));
  for (const tensor of [input, ...tensors]) tensor.delete();
  return (length, nth = 0) => outputs.filter((output) => output.length === length)[nth];
}
