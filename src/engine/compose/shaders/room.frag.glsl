uniform sampler2D photo;
uniform sampler2D repair;
uniform vec4 roomArea;

void main() {
  vec2 place = placeIn(roomArea, scenePoint());
  // Past the photo's edge the room carries on as a reflection, going gently out of focus.
  float beyond = length(max(abs(place - 0.5) - 0.5, 0.0) * roomArea.zw);
  float softness = 4.0 * smoothstep(0.0, 0.16, beyond);
  vec4 patched = texture2D(repair, place, softness * 0.6);
  vec3 colour = mix(texture2D(photo, place, softness).rgb, withGrain(patched.rgb), patched.a);
  gl_FragColor = vec4(colour, 1.0);
}
