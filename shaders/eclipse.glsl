#pragma once
#pragma include "solid.glsl"

// How much of a light, `spread` radians in radius, a solid hides. The ray is in the solid's own frame.
float eclipse(vec3 origin, vec3 way, vec3 size, float spread, float softness, int halvings) {
    float penumbra = 0.5 * softness + spread * max(-dot(origin, way) - 0.25 * size.x, 0.0);
    float shrink = penumbra + 0.5 * size.z;
    vec3 umbra = vec3(max(size.xy - shrink, 0.05), 0.0);
    float along = max(nearest_pass(origin, way, umbra, halvings), 0.0);
    float miss = length(from_core(origin + along * way, umbra)) - 0.5 * size.z;
    return (1.0 - smoothstep(0.0, 2.0 * penumbra, miss)) * min(size.x / (1.3 * penumbra), 1.0);
}
