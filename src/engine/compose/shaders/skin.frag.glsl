uniform vec3 colour;
uniform sampler2D realSkin;
uniform sampler2D skinTone;
uniform sampler2D mattes;
uniform vec4 closeArea;
uniform sampler2D face;
uniform vec4 faceArea;
uniform sampler2D chest;
uniform vec4 chestArea;
// How strongly bones show: less on a fuller figure, and not at all on a dress form.
uniform float anatomy;

centroid varying vec3 vNormal;
centroid varying vec3 vToEye;
centroid varying vec2 vOpen;
varying vec3 vCut;
varying vec2 vUv;

float lightOn(vec3 normal, float sky) {
  float room = 0.5 + 0.5 * max(normal.z, 0.0) + 0.12 * normal.y;
  return sky * (0.36 * room + 0.64 * sky * max(dot(normal, key) * 0.85 + 0.15, 0.0));
}

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(vToEye);
  vec2 point = scenePoint();
  vec2 place = placeIn(closeArea, point);
  float sky = clamp(vOpen.x, 0.0, 1.0) * (1.0 - 0.34 * texture2D(mattes, place).a);
  float shade = 1.0;

#if defined(TRUNK)
  vec4 painted = texture2D(chest, placeIn(chestArea, vUv));
  float frontness = ramp(-0.15, 0.3, vCut.y);
  normal = normalize(normal + vec3(painted.rg * 2.0 - 1.0, 0.0) * anatomy * frontness);
  shade -= anatomy * mix(painted.a, painted.b, frontness);
#endif

  // Balanced so that skin facing the camera shows exactly her tone.
  float light = shade * lightOn(normal, sky) / lightOn(vec3(0.0, 0.06, 1.0), 0.98);
  float mottle = smoothSpeckle(point * 38.0 + 99.0) - 0.5;
  light *= 1.0 + 0.05 * mottle + 0.035 * (smoothSpeckle(point * 150.0 + 999.0) - 0.5);
  // Red travels furthest under skin, so shadows turn warm.
  vec3 warmth = light < 1.0 ? vec3(0.92, 1.04, 1.1) : vec3(0.72, 0.8, 0.86);
  vec3 tone = colour * (1.0 + mottle * vec3(0.0, 0.03, 0.03));
#if defined(HERS)
  tone = sRGBTransferEOTF(vec4(texture2D(skinTone, place).rgb, 1.0)).rgb;
#endif
  vec3 shaded = tone * pow(vec3(max(light, 1e-4)), warmth);
  float gleam = max(dot(normal, normalize(key + toEye)), 0.0);
  shaded += (0.022 + 0.1 * tone) * pow(gleam, 26.0) * sky * shade;
  vec3 shown = toDisplay(shaded);

#if defined(FACE)
  shown *= texture2D(face, placeIn(faceArea, vUv)).rgb;
#endif
#if defined(HERS)
  vec4 real = texture2D(realSkin, place);
  shown = mix(shown, real.rgb, real.a);
#endif
  gl_FragColor = vec4(balanced(shown), 1.0);
}
