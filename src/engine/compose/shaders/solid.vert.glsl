uniform vec3 key;
uniform float sink;
uniform bool isTurning;
attribute vec3 tangent;
attribute vec3 shelter;
attribute vec3 cut;
attribute float lift;

// Centroid keeps edge samples on their triangle; without it, fold edges sparkle.
centroid varying vec3 vNormal;
centroid varying vec3 vToEye;
centroid varying vec2 vOpen;
varying vec3 vCut;
varying vec2 vUv;

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vNormal = mat3(modelMatrix) * normal;
  vToEye = cameraPosition - world.xyz;
  vCut = cut;
  vUv = uv;

  float across = dot(key, mat3(modelMatrix) * tangent);
  float above = dot(key, vNormal);
  float horizon = across > 0.0 ? shelter.x : shelter.y;
  float keyHeight = above / (length(vec2(across, above)) + 1e-4);
  float keyOpen = mix(1.0, smoothstep(horizon - 0.3, horizon + 0.22, keyHeight), smoothstep(0.0, 0.3, horizon));
  vOpen = vec2(shelter.z, keyOpen);

  vec4 eye = viewMatrix * world;
  gl_Position = projectionMatrix * eye;
  // As she turns, the arm on her far side goes behind the gown.
  float nearness = isTurning ? smoothstep(-0.15, -0.03, world.z) : 1.0;
  vec4 lifted = projectionMatrix * (eye + vec4(0.0, 0.0, lift * nearness - sink, 0.0));
  gl_Position.z = lifted.z / lifted.w * gl_Position.w;
}
