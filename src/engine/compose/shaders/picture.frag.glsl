uniform sampler2D figure;
uniform vec2 size;
uniform float grain;

void main() {
  vec2 point = scenePoint();
  // A little noise even with no grain hides the bands that a slow gradient would show.
  float noise = (speckle(gl_FragCoord.xy) - 0.5) * max(grain, 1.0 / 255.0);
  vec4 painted = texture2D(figure, gl_FragCoord.xy / size);
  painted.rgb += noise * painted.a;
  vec3 setting = settingAt(point, noise);
#if defined(HERSELF)
  gl_FragColor = vec4(withHerself(point, setting, painted), 1.0);
#else
  gl_FragColor = vec4(setting * (1.0 - painted.a) + painted.rgb, 1.0);
#endif
}
