uniform sampler2D photo;
uniform sampler2D repair;
uniform sampler2D haze;
uniform vec4 roomArea;
uniform bool isHairCovered;

void main() {
  vec2 place = placeIn(roomArea, scenePoint());
  // Past the photo's edge the room carries on as a reflection, going gently out of focus.
  float beyond = length(max(abs(place - 0.5) - 0.5, 0.0) * roomArea.zw * vec2(1.0, 2.5));
  vec4 patched = texture2D(repair, place);
  vec3 colour = mix(texture2D(photo, place).rgb, withGrain(patched.rgb), patched.a);
  vec4 hazy = texture2D(haze, place);
  float haziness = max(ramp(0.0, 0.06, beyond), isHairCovered ? hazy.a : 0.0);
  gl_FragColor = vec4(mix(colour, withGrain(hazy.rgb), haziness), 1.0);
}
