uniform sampler2D shadow;
varying vec2 vUv;

void main() {
  gl_FragColor = vec4(0.06, 0.045, 0.04, 1.0) * texture2D(shadow, vUv).r;
}
