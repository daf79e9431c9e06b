#pragma once
// The reflections of wood.frag, widened until they can be spread from vertex to vertex.
#pragma include "camera.glsl"
#pragma include "light.glsl"
uniform vec4 coat;

vec3 broad_glare(vec3 point, vec3 normal) {
    vec3 sight = normalize(point - eye()), way = reflect(sight, normal);
    float level = step(0.9999, normal.z), blur = max(coat.y, 0.2 - 0.1 * level);
    // Whatever faces inwards has the rail or the playing surface in the way of the lights.
    float open = smoothstep(-0.12, 0.1, way.z) * smoothstep(0.0, 0.5, way.z + step(0.0, point.z) + level);
    vec3 above = lamp_seen(point, way, blur + 0.22 * level) * (0.7 - 0.5 * level)
        + window_seen(point, way, blur) + room_light(way);
    float shine = coat.x * min(fresnel(-dot(sight, normal)), 0.12 + 0.3 * level);
    return tamed(mix(0.5 * TABLE_GLOW, above, open) * shine, mix(0.3, 0.14, level));
}
