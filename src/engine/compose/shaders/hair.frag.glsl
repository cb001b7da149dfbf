uniform vec3 darkest;
uniform vec3 lightest;

centroid varying vec3 vNormal;
centroid varying vec3 vToEye;
centroid varying vec2 vOpen;
varying vec3 vCut;
varying vec2 vUv;

void main() {
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  float locks = smoothSpeckle(vUv * vec2(46.0, 2.0));
  float strands = 0.45 * locks + 0.55 * smoothSpeckle(vUv * vec2(170.0, 4.0));
  float sky = clamp(vOpen.x, 0.0, 1.0);
  float light = sky * (0.5 + 0.75 * max(dot(normal, key) * 0.8 + 0.2, 0.0));
  vec3 shaded = mix(darkest, lightest, strands * sky) * light;
  float gleam = pow(max(dot(normal, normalize(key + normalize(vToEye))) + 0.1 * (locks - 0.6), 0.0), 14.0);
  shaded += (lightest * 0.6 + 0.03) * gleam * strands * strands * sky * 1.6;
  float alpha = ramp(0.0, 0.008, vCut.x + 0.008 * (strands - 0.4));
  if (alpha < 0.01) discard;
  gl_FragColor = vec4(toDisplay(shaded) * alpha, alpha);
}
