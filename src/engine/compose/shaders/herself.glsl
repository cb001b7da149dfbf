uniform sampler2D mattes;
uniform sampler2D realSkin;
uniform sampler2D skinTone;
uniform sampler2D hair;
uniform vec4 closeArea;
// Alpha is 0 for bare hands.
uniform vec4 glove;
uniform float skinBrightness;

// Hair that falls behind her shoulders goes under the figure; her face, hair and hands go over it, from the photo.
vec3 withHerself(vec2 point, vec3 setting, vec4 figure) {
  vec2 place = placeIn(closeArea, point);
  if (!isInside(place)) return setting * (1.0 - figure.a) + figure.rgb;

  vec4 locks = texture2D(hair, place);
  vec2 matte = texture2D(mattes, place).rg;
  if (isHairCovered) {
    matte.r = texture2D(skinTone, place).a;
    locks.a = 0.0;
  }
  vec3 shown = mix(setting, balanced(locks.rgb), locks.a) * (1.0 - figure.a) + figure.rgb;

  vec3 hand = balanced(texture2D(realSkin, place).rgb);
  float shading = dot(hand, vec3(0.2126, 0.7152, 0.0722)) / skinBrightness;
  hand = mix(hand, toDisplay(max(glove.rgb, 0.025) * lightColour * 0.68 * min(shading, 1.25)), glove.a);
  shown = mix(shown, hand, matte.g);

  // The edge of her hair is mixed with what was behind it, so against anything else it takes the colour within.
#if defined(ROOM)
  float isMoved = figure.a;
#else
  float isMoved = 1.0;
#endif
  float fringe = isHairCovered ? 0.0 : isMoved * 0.85 * ramp(1.0, 0.8, matte.r);
  vec3 head = mix(texture2D(photo, placeIn(roomArea, point)).rgb, locks.rgb, fringe);
  return mix(shown, balanced(head), matte.r);
}
