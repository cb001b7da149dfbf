/** In place of the providers' frames, for tests of jobs: framing a megapixel is most of what they would cost. */
export const MEGAPIXEL_FRAMES = [{ ratio: '2:3', width: 160, height: 240 }];
export const OPENAI_FRAMES = MEGAPIXEL_FRAMES;
