// The lace, or the gown's own swatch.
uniform sampler2D tile;
// Alpha is 0 where the lining is the cloth's own colour.
uniform vec4 lining;

const float LACE_REPEAT = 0.27;
const float PRINT_REPEAT = 0.3;
const float SEQUIN_PITCH = 0.0038;

struct Weave {
  vec3 albedo;
  vec3 normal;
  float lustre;
  // How much of what is behind it the cloth hides, where it isn't lined.
  float cover;
  // The distance inside its edge.
  float edge;
};

// A sheer cloth looks denser the more it turns away.
float throughSheer(float cover, float facing) {
  return 1.0 - pow(1.0 - min(cover, 0.99), 1.0 / max(facing, 0.16));
}

// Relief comes from a second sample, offset towards the light: at this size a normal map barely shows.
void weaveLace(inout Weave weave, vec2 place, float lined, float facing) {
  float scallop = 1.0 - abs(sin((place.x + place.y * 0.6) * 170.0));
  weave.edge -= 0.006 * scallop;
  weave.cover = max(texture2D(tile, place / LACE_REPEAT).r, 0.9 * ramp(0.005, 0.003, weave.edge));
  float raised = weave.cover - texture2D(tile, place / LACE_REPEAT + vec2(0.004 * key.x, 0.005)).r;
  vec3 thread = weave.albedo * (1.06 + 0.14 * raised) + 0.02 * weave.cover;
  vec3 ground = mix(weave.albedo * vec3(0.7, 0.62, 0.57), lining.rgb * 0.85, lining.a) * (1.0 + 0.7 * min(raised, 0.0));
  weave.albedo = mix(thread, ground, lined * (1.0 - throughSheer(weave.cover, facing)));
}

// The lace's motifs, `size` times as large, keeping only thread that is heavier than `weight`.
void layThread(inout Weave weave, vec2 place, float density, float size, float weight) {
  vec2 inTile = place / (LACE_REPEAT * size);
  float height = texture2D(tile, inTile).r;
  float thread = ramp(weight, weight + 0.23, height);
  float shadow = ramp(weight, weight + 0.23, texture2D(tile, inTile + vec2(0.005 * key.x, 0.007)).r);
  // Where the trim thins out, whole sprays drop away rather than all of it fading.
  float kept = ramp(0.0, 0.08, density * 1.7 - 0.08 - smoothSpeckle(place * 11.0 + 50.0));
  weave.cover = kept * max(thread, 0.42 * shadow);
  weave.albedo *= mix(0.25, 0.85 + 0.4 * height, thread);
}

void weaveBrocade(inout Weave weave, vec2 place) {
  float figure = ramp(0.3, 0.6, texture2D(tile, place / (LACE_REPEAT * 1.6)).r);
  weave.lustre *= mix(0.25, 1.7, figure);
  weave.albedo *= mix(0.84, 1.05, figure);
}

void sewSequins(inout Weave weave, vec2 place) {
  vec2 sequin = floor(place / SEQUIN_PITCH + vec2(0.5 * floor(place.y / SEQUIN_PITCH), 0.0)) + 500.0;
  vec3 tilt = vec3(speckle(sequin), speckle(sequin + 17.0), speckle(sequin + 41.0)) - 0.5;
  weave.normal = normalize(weave.normal + 0.6 * tilt);
}

// A swatch cut from a photo doesn't join up, so it is repeated in mirror image.
void printSwatch(inout Weave weave, vec2 place) {
  weave.albedo = sRGBTransferEOTF(texture2D(tile, abs(mod(place / PRINT_REPEAT, 2.0) - 1.0) * 0.98 + 0.01)).rgb;
}
