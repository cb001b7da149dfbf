// Compiled with one flag for the piece's Role and one for its pattern.
uniform vec3 colour;
uniform sampler2D mattes;
uniform vec4 closeArea;

centroid varying vec3 vNormal;
centroid varying vec3 vToEye;
centroid varying vec2 vOpen;
varying vec3 vCut;
varying vec2 vUv;

void main() {
  vec3 toEye = normalize(vToEye);
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  float facing = abs(dot(normal, toEye));
  float sky = clamp(vOpen.x, 0.0, 1.0);
  float keyOpen = clamp(vOpen.y, 0.0, 1.0);
  float pixel = fwidth(vCut.x) + 1e-5;
  float hem = ramp(0.0045, 0.003, vCut.x);
  float lined = clamp(vCut.y / (fwidth(vCut.y) + 1e-5) + 0.5, 0.0, 1.0);
  // No real cloth is darker than this, and below it a black gown would lose its folds.
  Weave weave = Weave(max(colour, 0.011), normal, finish.x, 0.36 + 0.45 * hem, vCut.x);

#if defined(LACE)
  weaveLace(weave, vUv, lined, facing);
#elif defined(APPLIQUE)
  layThread(weave, vUv, vCut.y, 1.25, 0.2);
#elif defined(EMBROIDERY)
  layThread(weave, vUv, vCut.y, 1.0, 0.45);
#elif defined(BROCADE)
  weaveBrocade(weave, vUv);
#elif defined(SEQUIN)
  sewSequins(weave, vUv);
#elif defined(PRINT)
  printSwatch(weave, vUv);
#endif

  float alpha = mix(throughSheer(weave.cover, facing), 1.0, lined);
#if defined(SHELL)
  sky = 0.5 + 0.5 * sky;
  keyOpen = 0.45 + 0.55 * keyOpen;
  weave.albedo = mix(weave.albedo, sqrt(weave.albedo), 0.18);
  alpha = throughSheer(0.2 + 0.12 * hem, facing);
#elif defined(OVERLAY)
  alpha = weave.cover;
#elif defined(FITTED)
  float binding = (weave.edge - 0.0048) / 0.0014;
  keyOpen *= 1.0 - 0.4 * exp(-binding * binding);
#elif defined(OPEN)
  // The inside of a skirt is in its own shadow.
  if (!gl_FrontFacing) {
    weave.albedo = mix(weave.albedo, lining.rgb, lining.a);
    sky *= 0.36;
    keyOpen = 0.0;
  }
#endif

  float seam = vCut.z / 0.0016;
  float herShadow = texture2D(mattes, placeIn(closeArea, scenePoint())).b;
  sky *= (1.0 - 0.4 * exp(-seam * seam)) * (1.0 - 0.4 * herShadow);
  vec3 light = lit(weave.albedo, weave.normal, toEye, sky, keyOpen * (1.0 - 0.75 * herShadow), weave.lustre);
  vec3 shown = toDisplay(rollOff(light * lightColour));

#if !defined(CLOSED) && !defined(ORNAMENT)
  alpha *= clamp(weave.edge / pixel + 0.5, 0.0, 1.0);
#endif
  gl_FragColor = vec4(shown * alpha, alpha);
#if defined(FITTED)
  // Just past its edge, the cloth casts a soft line of shadow on her skin.
  float contact = 0.26 * ramp(-0.007, 0.001, weave.edge) * step(weave.edge, pixel) * facing * mix(0.3, 1.0, lined);
  gl_FragColor += vec4(0.2, 0.08, 0.04, 1.0) * contact * (1.0 - alpha);
#endif
#if defined(FITTED) || defined(OPEN)
  if (gl_FragColor.a < 0.004) discard;
#endif
}
