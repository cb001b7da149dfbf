uniform vec3 colour;
uniform sampler2D realSkin;
uniform sampler2D mattes;
uniform vec4 closeArea;
uniform sampler2D face;
uniform vec4 faceArea;

centroid varying vec3 vNormal;
centroid varying vec3 vToEye;
centroid varying vec2 vOpen;
varying vec2 vUv;

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(vToEye);
  vec2 place = placeIn(closeArea, scenePoint());
  float sky = clamp(vOpen.x, 0.0, 1.0) * (1.0 - 0.45 * texture2D(mattes, place).a);

  // Balanced so that skin facing the camera shows exactly her tone.
  float facingCamera = 0.5 + 0.5 * (key.z * 0.7 + 0.3);
  float light = (0.5 * sky * (0.62 + 0.38 * normal.z + 0.1 * normal.y) + 0.5 * sky * sky * max(dot(normal, key) * 0.7 + 0.3, 0.0)) / facingCamera;
  // Red travels furthest under skin, so shadows turn warm.
  vec3 shaded = colour * pow(vec3(light), light < 1.0 ? vec3(0.86, 1.06, 1.16) : vec3(1.0));
  shaded += (0.012 + 0.06 * colour) * pow(max(dot(normal, normalize(key + toEye)), 0.0), 22.0) * sky;
  vec3 shown = toDisplay(shaded);

#if defined(FACE)
  shown *= texture2D(face, placeIn(faceArea, vUv)).rgb;
#endif
  vec4 real = texture2D(realSkin, place);
  gl_FragColor = vec4(mix(withGrain(shown), real.rgb, real.a), 1.0);
}
