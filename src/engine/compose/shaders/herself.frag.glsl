uniform sampler2D photo;
uniform vec4 roomArea;
uniform sampler2D mattes;
uniform sampler2D realSkin;
uniform sampler2D skinTone;
uniform vec4 closeArea;
uniform bool isHairCovered;
// Alpha is 0 for bare hands.
uniform vec4 glove;
uniform float skinBrightness;

// Her face, hair and hands go on last, straight from the photo.
void main() {
  vec2 point = scenePoint();
  vec2 place = placeIn(closeArea, point);
  vec2 matte = texture2D(mattes, place).rg;
  if (isHairCovered) matte.r = texture2D(skinTone, place).a;
  float alpha = max(matte.r, matte.g);
  if (alpha == 0.0) discard;
  vec3 head = texture2D(photo, placeIn(roomArea, point)).rgb;
  vec3 hand = texture2D(realSkin, place).rgb;
  float shading = dot(hand, vec3(0.2126, 0.7152, 0.0722)) / skinBrightness;
  hand = mix(hand, toDisplay(max(glove.rgb, 0.025) * lightColour * 0.68 * min(shading, 1.25)), glove.a);
  gl_FragColor = vec4(mix(head, hand, (1.0 - matte.r) * matte.g / alpha) * alpha, alpha);
}
