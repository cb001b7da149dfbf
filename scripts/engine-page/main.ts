import * as engine from '../../src/engine/engine.ts';

Object.assign(globalThis, { engine });
