uniform vec3 key;
uniform vec3 lightColour;
// See Shot.balance.
uniform vec3 balance;
// Turns a pixel of the picture into a point on the upright plane through her: scale in xy, origin in zw.
uniform vec4 frame;

// smoothstep is undefined when `from` is the larger, and graphics cards do differ.
float ramp(float from, float to, float value) {
  float share = clamp((value - from) / (to - from), 0.0, 1.0);
  return share * share * (3.0 - 2.0 * share);
}

vec2 scenePoint() {
  return gl_FragCoord.xy * frame.xy + frame.zw;
}

// `area` is left, bottom, width and height. Pictures are stored from the top row down.
vec2 placeIn(vec4 area, vec2 point) {
  vec2 place = (point - area.xy) / area.zw;
  return vec2(place.x, 1.0 - place.y);
}

bool isInside(vec2 place) {
  return all(lessThan(abs(place - 0.5), vec2(0.5)));
}

float speckle(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float smoothSpeckle(vec2 point) {
  vec2 cell = floor(point);
  vec2 within = smoothstep(0.0, 1.0, fract(point));
  return mix(
    mix(speckle(cell), speckle(cell + vec2(1.0, 0.0)), within.x),
    mix(speckle(cell + vec2(0.0, 1.0)), speckle(cell + 1.0), within.x),
    within.y);
}

vec3 balanced(vec3 shown) {
  return shown * sqrt(balance);
}

vec3 fillDirection() {
  return vec3(-sign(key.x) * 0.85, 0.2, 0.48);
}

vec3 rimDirection() {
  return vec3(-sign(key.x) * 0.72, 0.3, -0.62);
}

// The sRGB curve to within a level, from square roots, which cost far less than a power does in software.
vec3 toDisplay(vec3 light) {
  vec3 root = sqrt(max(light, 0.0));
  vec3 fourth = sqrt(root);
  vec3 curved = 0.662 * root + 0.6841 * fourth - 0.3236 * sqrt(fourth) - 0.0225 * light;
  return mix(curved, max(light, 0.0) * 12.92, step(light, vec3(0.0031)));
}
