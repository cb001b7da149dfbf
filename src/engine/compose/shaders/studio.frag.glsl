uniform vec2 size;

void main() {
  vec2 place = gl_FragCoord.xy / size;
  float floorward = ramp(0.62, 0.12, scenePoint().y);
  vec3 paper = mix(vec3(0.585, 0.545, 0.51), vec3(0.68, 0.64, 0.605), floorward);
  float falloff = ramp(0.1, 0.95, length((place - vec2(0.5, 0.46)) * vec2(1.05, 1.25)));
  // The speckle hides the bands that so slow a gradient would show.
  gl_FragColor = vec4(mix(paper, paper * vec3(0.66, 0.64, 0.63), falloff) + (speckle(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
