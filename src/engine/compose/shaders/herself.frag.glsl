uniform sampler2D photo;
uniform vec4 roomArea;
uniform sampler2D mattes;
uniform sampler2D realSkin;
uniform vec4 closeArea;

// Her face, hair and hands go on last, straight from the photo.
void main() {
  vec2 point = scenePoint();
  vec2 place = placeIn(closeArea, point);
  vec2 matte = texture2D(mattes, place).rg;
  float alpha = max(matte.r, matte.g);
  if (alpha == 0.0) discard;
  vec3 head = texture2D(photo, placeIn(roomArea, point)).rgb;
  gl_FragColor = vec4(mix(head, texture2D(realSkin, place).rgb, (1.0 - matte.r) * matte.g / alpha) * alpha, alpha);
}
