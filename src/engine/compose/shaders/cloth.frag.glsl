uniform vec3 colour;
// Lustre, roughness and bloom: see FabricLook.
uniform vec3 finish;
// Alpha is 0 where the lining is the cloth's own colour.
uniform vec4 lining;
uniform sampler2D tile;
uniform sampler2D mattes;
uniform vec4 closeArea;

centroid varying vec3 vNormal;
centroid varying vec3 vToEye;
centroid varying vec2 vOpen;
varying vec3 vCut;
varying vec2 vUv;

const float LACE_REPEAT = 0.27;
const float PRINT_REPEAT = 0.3;
const float SEQUIN_PITCH = 0.0038;

// A tall soft box, as seen in a reflection.
float softBox(vec3 reflected, vec3 direction, float sharpness) {
  vec3 offset = reflected - direction;
  return sharpness * exp(-sharpness * dot(offset * offset, vec3(1.0, 0.4, 1.0)));
}

vec3 lit(vec3 albedo, vec3 normal, vec3 toEye, float sky, float keyOpen, float lustre) {
  // Light that enters a crease bounces about in the cloth's own colour, so creases go cream, not grey.
  vec3 ambient = sky / (1.0 - albedo * vec3(0.7, 0.62, 0.57) * (1.0 - sky));
  float toKey = dot(normal, key);
  float room = 0.22 + 0.06 * normal.y + 0.17 * max(dot(normal, fillDirection()) * 0.8 + 0.2, 0.0)
    + 0.22 * max(dot(normal, rimDirection()), 0.0) + 0.13 * max(toKey * 0.6 + 0.4, 0.0);
  // The room is a little warmer than the key light, or shaded ivory would look green.
  ambient *= vec3(1.0, 0.97, 1.0);
  vec3 diffuse = ambient * room + 0.74 * max(toKey * 0.9 + 0.1, 0.0) * mix(0.12 * ambient, vec3(1.0), keyOpen);

  vec3 reflected = reflect(-toEye, normal);
  float sharpness = 0.75 / (finish.y * finish.y);
  float boxes = 0.52 * keyOpen * softBox(reflected, key, sharpness)
    + sky * (0.18 * softBox(reflected, fillDirection(), sharpness) + 0.26 * softBox(reflected, rimDirection(), sharpness));
  float grazing = 1.0 - abs(dot(normal, toEye));
  vec3 light = albedo * mix(diffuse, ambient * 0.33 + boxes, lustre);
  // Silk keeps its colour in a highlight; a white one would look like plastic.
  vec3 gleam = mix(vec3(1.0), albedo / max(albedo.r, max(albedo.g, albedo.b)), 0.6);
  light += gleam * (0.006 + 0.045 * lustre + 0.12 * lustre * pow(grazing, 4.0)) * (boxes + 0.3 * sky);
  vec3 pile = (mix(albedo, sqrt(albedo), 0.3) + 0.035) * diffuse;
  return mix(light, light * 0.55 + pile * 1.3 * grazing * sqrt(grazing), finish.z);
}

// Rolls highlights off towards white on a pale cloth, and keeps a strong colour. Filmic curves turn ivory grey.
vec3 rollOff(vec3 light) {
  float peak = max(light.r, max(light.g, light.b));
  if (peak < 0.7) return light;
  float rolled = 1.0 - 0.09 / (peak - 0.4);
  return mix(light * rolled / peak, vec3(rolled), 1.0 - 1.0 / (1.1 * (peak - 0.7) * min(light.b / peak, light.g / peak) + 1.0));
}

// A sheer cloth looks denser the more it turns away.
float throughSheer(float cover, float facing) {
  return 1.0 - pow(1.0 - min(cover, 0.99), 1.0 / max(facing, 0.16));
}

void main() {
  vec3 toEye = normalize(vToEye);
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  float facing = abs(dot(normal, toEye));
  float sky = clamp(vOpen.x, 0.0, 1.0);
  float keyOpen = clamp(vOpen.y, 0.0, 1.0);
  float lustre = finish.x;
  float edge = vCut.x;
  float pixel = fwidth(vCut.x) + 1e-5;
  float hem = smoothstep(0.0045, 0.003, edge);
  float lined = clamp(vCut.y / (fwidth(vCut.y) + 1e-5) + 0.5, 0.0, 1.0);
  float cover = 0.36 + 0.45 * hem;
  // No real cloth is darker than this, and below it a black gown would lose its folds.
  vec3 albedo = max(colour, 0.011);

#if defined(LACE)
  edge -= 0.006 * (1.0 - abs(sin((vUv.x + vUv.y * 0.6) * 170.0)));
  float thread = max(texture2D(tile, vUv / LACE_REPEAT).r, 0.9 * smoothstep(0.005, 0.003, edge));
  float raised = thread - texture2D(tile, vUv / LACE_REPEAT + vec2(0.004 * key.x, 0.005)).r;
  cover = thread;
  vec3 ground = mix(albedo * vec3(0.7, 0.62, 0.57), lining.rgb * 0.85, lining.a) * (1.0 + 0.7 * min(raised, 0.0));
  albedo = mix(albedo * (1.06 + 0.14 * raised) + 0.02 * thread, ground, lined * (1.0 - throughSheer(thread, facing)));
#elif defined(OVERLAY)
  #if defined(EMBROIDERY)
  const vec3 motif = vec3(1.0, 0.45, 0.7);
  #else
  const vec3 motif = vec3(1.25, 0.2, 0.42);
  #endif
  vec2 place = vUv / (LACE_REPEAT * motif.x);
  float height = texture2D(tile, place).r;
  float thread = smoothstep(motif.y, motif.z, height);
  float dropped = smoothstep(motif.y, motif.z, texture2D(tile, place + vec2(0.005 * key.x, 0.007)).r);
  // Where the trim thins out, whole sprays drop away rather than all of it fading.
  float kept = smoothstep(0.0, 0.08, vCut.y * 1.7 - 0.08 - smoothSpeckle(vUv * 11.0 + 50.0));
  cover = kept * max(thread, 0.42 * dropped);
  albedo *= mix(0.25, 0.85 + 0.4 * height, thread);
#elif defined(PRINT)
  // A swatch cut from a photo doesn't join up, so it is repeated in mirror image.
  albedo = sRGBTransferEOTF(texture2D(tile, abs(mod(vUv / PRINT_REPEAT, 2.0) - 1.0) * 0.98 + 0.01)).rgb;
#elif defined(BROCADE)
  float figure = smoothstep(0.3, 0.6, texture2D(tile, vUv / (LACE_REPEAT * 1.6)).r);
  lustre *= mix(0.25, 1.7, figure);
  albedo *= mix(0.84, 1.05, figure);
#elif defined(SEQUIN)
  vec2 sequin = floor(vUv / SEQUIN_PITCH + vec2(0.5 * floor(vUv.y / SEQUIN_PITCH), 0.0)) + 500.0;
  normal = normalize(normal + 0.6 * (vec3(speckle(sequin), speckle(sequin + 17.0), speckle(sequin + 41.0)) - 0.5));
#endif

#if defined(SHELL)
  sky = 0.5 + 0.5 * sky;
  keyOpen = 0.45 + 0.55 * keyOpen;
  albedo = mix(albedo, sqrt(albedo), 0.18);
  float alpha = throughSheer(0.2 + 0.12 * hem, facing);
#elif defined(OVERLAY)
  float alpha = cover;
#else
  float alpha = mix(throughSheer(cover, facing), 1.0, lined);
#endif

  float seam = vCut.z / 0.0016;
  sky *= 1.0 - 0.4 * exp(-seam * seam);
#if defined(FITTED)
  float binding = (edge - 0.0048) / 0.0014;
  keyOpen *= 1.0 - 0.4 * exp(-binding * binding);
#elif defined(OPEN)
  // The inside of a skirt is in its own shadow.
  if (!gl_FrontFacing) {
    albedo = mix(albedo, lining.rgb, lining.a);
    sky *= 0.36;
    keyOpen = 0.0;
  }
#endif

  float shadow = texture2D(mattes, placeIn(closeArea, scenePoint())).b;
  vec3 light = lit(albedo, normal, toEye, sky * (1.0 - 0.4 * shadow), keyOpen * (1.0 - 0.75 * shadow), lustre);
  vec3 shown = withGrain(toDisplay(rollOff(light * lightColour)));

#if !defined(CLOSED) && !defined(ORNAMENT)
  alpha *= clamp(edge / pixel + 0.5, 0.0, 1.0);
#endif
  gl_FragColor = vec4(shown * alpha, alpha);
#if defined(FITTED)
  // Just past its edge, the cloth casts a soft line of shadow on her skin.
  float contact = 0.26 * smoothstep(-0.007, 0.001, edge) * step(edge, pixel) * facing * mix(0.3, 1.0, lined);
  gl_FragColor += vec4(0.2, 0.08, 0.04, 1.0) * contact * (1.0 - alpha);
#endif
#if defined(FITTED) || defined(OPEN)
  if (gl_FragColor.a < 0.004) discard;
#endif
}
