// Compiled with one flag for the Setting's kind.
uniform vec4 wholeFrame;
uniform sampler2D scenery;
uniform vec4 sceneryArea;
uniform sampler2D photo;
uniform sampler2D repair;
uniform vec4 repairBox;
uniform sampler2D haze;
uniform vec4 roomArea;
uniform bool isHairCovered;

#if defined(ROOM)
vec3 settingAt(vec2 point, float noise) {
  vec2 place = placeIn(roomArea, point);
  // Past the photo's edge the room carries on as a reflection, going gently out of focus.
  float beyond = length(max(abs(place - 0.5) - 0.5, 0.0) * roomArea.zw * vec2(1.0, 2.5));
  vec3 colour = texture2D(photo, place).rgb;
  vec2 inRepair = (place - repairBox.xy) / repairBox.zw;
  if (beyond > 0.0 || isInside(inRepair)) {
    vec4 patched = texture2D(repair, inRepair);
    colour = mix(colour, patched.rgb, patched.a);
  }
  if (beyond > 0.0 || isHairCovered) {
    vec4 hazy = texture2D(haze, place);
    colour = mix(colour, hazy.rgb + noise, max(ramp(0.0, 0.06, beyond), isHairCovered ? hazy.a : 0.0));
  }
  return colour;
}
#elif defined(PICTURE)
vec3 settingAt(vec2 point, float noise) {
  return texture2D(scenery, placeIn(sceneryArea, point)).rgb + noise;
}
#else
vec3 settingAt(vec2 point, float noise) {
  vec2 place = (point - wholeFrame.xy) / wholeFrame.zw;
  vec3 paper = mix(vec3(0.585, 0.545, 0.51), vec3(0.68, 0.64, 0.605), ramp(0.62, 0.12, point.y));
  float falloff = ramp(0.1, 0.95, length((place - vec2(0.5, 0.46)) * vec2(1.05, 1.25)));
  return mix(paper, paper * vec3(0.66, 0.64, 0.63), falloff) + noise;
}
#endif
