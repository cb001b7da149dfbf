/** Runs in the drawing worker, before it draws. With no graphics card, smoothing the edges is half of the work. */
export function skipAntialiasing() {
  WebGL2RenderingContext.prototype.renderbufferStorageMultisample = function (target, _samples, ...storage) {
    this.renderbufferStorage(target, ...storage);
  };
}
