#pragma include "camera.glsl"
#pragma include "solid.glsl"
in vec3 world;
flat in vec4 middle, size, tint;
flat in mat3 turn;
out vec4 result;
void main() {
    vec3 way = normalize(world - eye()) * turn, origin = (world - middle.xyz) * turn;
    float pass = nearest_pass(origin, way, size.xyz);
    float cover = clamp((size.z - length(from_core(origin + pass * way, size.xyz))) / (pixel_angle * distance(world, eye())) + 0.5, 0.0, 1.0);
    if (cover <= 0.0) discard;
    float t = first_hit(origin, way, size.xyz, pass);
    vec3 n = turn * normalize(from_core(origin + t * way, size.xyz));
    result = vec4(tint.rgb * (0.7 + 0.3 * n.z), 1.0) * cover;
    gl_FragDepth = (distance(world, eye()) + t) / 20000.0;
}
