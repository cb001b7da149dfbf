uniform vec3 colour;
uniform sampler2D realSkin;
uniform sampler2D skinTone;
uniform float toneShare;
uniform sampler2D mattes;
uniform vec4 closeArea;
uniform sampler2D face;
uniform vec4 faceArea;

centroid varying vec3 vNormal;
centroid varying vec3 vToEye;
centroid varying vec2 vOpen;
varying vec2 vUv;

float lightOn(vec3 normal, float sky) {
  float room = 0.6 + 0.4 * max(normal.z, 0.0) + 0.08 * normal.y;
  return sky * (0.42 * room + 0.58 * sky * max(dot(normal, key) * 0.82 + 0.18, 0.0));
}

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(vToEye);
  vec2 place = placeIn(closeArea, scenePoint());
  float sky = clamp(vOpen.x, 0.0, 1.0) * (1.0 - 0.45 * texture2D(mattes, place).a);

  // Balanced so that skin facing the camera, tipped a little upwards as a chest is, shows exactly her tone.
  float light = lightOn(normal, sky) / lightOn(vec3(0.0, 0.2, 0.98), 1.0);
  light *= 1.0 + 0.035 * (smoothSpeckle(scenePoint() * 45.0 + 99.0) + 0.7 * smoothSpeckle(scenePoint() * 170.0 + 999.0) - 0.85);
  // Red travels furthest under skin, so shadows turn warm.
  vec3 warmth = light < 1.0 ? vec3(0.92, 1.08, 1.16) : vec3(0.7);
  // Her nearest real skin lends its brightness freely but its hue with care, as it may have caught a coloured light.
  vec3 local = sRGBTransferEOTF(texture2D(skinTone, place)).rgb;
  vec3 tone = mix(local, colour * dot(local, vec3(1.0)) / dot(colour, vec3(1.0)), 0.55);
  vec3 shaded = mix(colour, tone, toneShare) * pow(vec3(max(light, 1e-4)), warmth);
  shaded += (0.012 + 0.06 * colour) * pow(max(dot(normal, normalize(key + toEye)), 0.0), 22.0) * sky;
  vec3 shown = toDisplay(shaded);

#if defined(FACE)
  shown *= texture2D(face, placeIn(faceArea, vUv)).rgb;
#endif
  vec4 real = texture2D(realSkin, place);
  gl_FragColor = vec4(mix(withGrain(shown), real.rgb, real.a), 1.0);
}
