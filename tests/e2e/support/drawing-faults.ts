/** Runs in the page: the next request for a back view never reaches the drawing worker. */
export function loseNextBackView() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!message.argumentList?.some(({ value }) => value === 'back'))
      return postMessage.call(this, message, ...rest);
    Worker.prototype.postMessage = postMessage;
    throw new Error('The back view was lost on purpose.');
  };
}

/** Runs in the page: requests for a back view wait until `letBackDraw()` is called. `backIsHeld` says that one does. */
export function holdBackViews() {
  const { postMessage } = Worker.prototype;
  const held = [];
  window.backIsHeld = false;
  Worker.prototype.postMessage = function (...args) {
    if (!args[0].argumentList?.some(({ value }) => value === 'back')) return postMessage.apply(this, args);
    window.backIsHeld = true;
    held.push(() => postMessage.apply(this, args));
  };
  window.letBackDraw = () => {
    Worker.prototype.postMessage = postMessage;
    for (const send of held) send();
  };
}

/** Runs in the page: no request for a front view reaches the drawing worker. */
export function loseEveryFrontView() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.argumentList?.some(({ value }) => value === 'front'))
      throw new Error('The front view was lost on purpose.');
    postMessage.call(this, message, ...rest);
  };
}
