uniform sampler2D figure;
uniform vec2 size;
uniform float grain;
uniform float sharpness;

vec4 figureAt(vec2 pixel) {
#if defined(HERSELF)
  // Enlarged by one sample, its upright edges would look like rope.
  vec2 aside = vec2(1.9, 0.0) * (1.0 - sharpness);
  vec4 one = texture2D(figure, (pixel + aside) / size);
  vec4 other = texture2D(figure, (pixel - aside) / size);
  return (one + other) / 2.0;
#else
  return texture2D(figure, pixel / size);
#endif
}

void main() {
  vec2 point = scenePoint();
  // A little noise even with no grain hides the bands that a slow gradient would show.
  float noise = (speckle(gl_FragCoord.xy) - 0.5) * max(grain, 1.0 / 255.0);
  vec4 painted = figureAt(gl_FragCoord.xy);
  painted.rgb += noise * painted.a;
  vec3 setting = vec3(0.0);
  if (painted.a < 1.0) setting = settingAt(point, noise);
#if defined(HERSELF)
  gl_FragColor = vec4(withHerself(point, setting, painted), 1.0);
#else
  gl_FragColor = vec4(setting * (1.0 - painted.a) + painted.rgb, 1.0);
#endif
}
