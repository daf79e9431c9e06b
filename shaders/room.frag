// The room: a panorama laid on a box, so that the floor and walls stay put as the camera moves.
#pragma include "camera.glsl"
#pragma include "setting.glsl"
#pragma include "tone.glsl"
uniform mat4 p3d_ProjectionMatrixInverse;
uniform samplerCube panorama;
uniform sampler2D floor_picture;
in vec2 place;
out vec4 result;

void main() {
    vec4 ahead = p3d_ProjectionMatrixInverse * vec4(2.0 * place - 1.0, 0.0, 1.0);
    vec3 way = mat3(p3d_ViewMatrixInverse) * ahead.xyz;
    vec3 reach = abs(mix(ROOM_LOW, ROOM_HIGH, step(0.0, way)) - eye()) / max(abs(way), 1e-6);
    vec3 seen = eye() + way * min(reach.x, min(reach.y, reach.z));
    // A rug shows from straight above, where the panorama is far too coarse for it.
    vec2 on_floor = 0.5 * seen.xy / ROOM_HIGH.xy + 0.5;
    vec3 root = seen.z < ROOM_LOW.z + 1.0 ? texture(floor_picture, on_floor, log2(optics.y) - 0.6).rgb
        : textureLod(panorama, seen - ROOM_EYE, 0.0).rgb;
    result = vec4(develop(root * root * (1.0 + 1.5 * smoothstep(0.8, 1.0, root))), 1.0);
}
