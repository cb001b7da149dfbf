// Lustre, roughness and bloom: see FabricLook.
uniform vec3 finish;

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
  float grazing = max(1.0 - abs(dot(normal, toEye)), 0.0);
  // Threads shade one another where matte cloth turns away, which is what rounds a plain bodice.
  diffuse *= 1.06 - 0.3 * grazing * (1.0 - finish.z);
  vec3 light = albedo * mix(diffuse, ambient * 0.33 + boxes, lustre);
  // Silk keeps its colour in a highlight; a white one would look like plastic.
  vec3 gleam = mix(vec3(1.0), albedo / max(albedo.r, max(albedo.g, albedo.b)), 0.6);
  light += gleam * (0.006 + 0.045 * lustre + 0.12 * lustre * grazing * grazing * grazing * grazing) * (boxes + 0.3 * sky);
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
