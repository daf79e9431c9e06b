#pragma once
// A cylinder with rounded edges, about the z axis. `size` is its radius, half its height, and the rounding.
// It is every point within the rounding of a sharp-edged core.

vec3 from_core(vec3 point, vec3 size) {
    float inside = (size.x - size.z) * inversesqrt(dot(point.xy, point.xy) + 1e-8);
    float face = size.y - size.z;
    return vec3(point.xy * max(1.0 - inside, 0.0), point.z - clamp(point.z, -face, face));
}

// How far along a ray it comes nearest to the core. The distance is convex, so halving finds it.
float nearest_pass(vec3 origin, vec3 way, vec3 size, int halvings) {
    float along = -dot(origin, way);
    float stride = 0.5 * length(size.xy - size.z);
    for (int halving = 0; halving < halvings; halving++) {
        along -= stride * sign(dot(from_core(origin + along * way, size), way));
        stride *= 0.5;
    }
    return along;
}

// How far along a ray it meets the surface, or `limit` if that is sooner. Newton's method cannot overshoot.
float first_hit(vec3 origin, vec3 way, vec3 size, float limit) {
    float along = -dot(origin, way) - length(size.xy) - 1.0;
    for (int refinement = 0; refinement < 4; refinement++) {
        vec3 offset = from_core(origin + along * way, size);
        float gap = length(offset) + 1e-6;
        along = min(along + (gap - size.z) * gap / max(-dot(offset, way), 0.02 * gap), limit);
    }
    return along;
}

// The quaternion is w, x, y, z.
mat3 turning(vec4 q) {
    vec3 v = q.yzw;
    mat3 spin = mat3(0.0, v.z, -v.y, -v.z, 0.0, v.x, v.y, -v.x, 0.0);
    return mat3(1.0) + 2.0 * (q.x * spin + spin * spin);
}

// How far the solid reaches from its centre in a direction.
float extent(vec3 direction, vec3 axis, vec3 size) {
    float lean = abs(dot(direction, axis));
    return (size.x - size.z) * sqrt(max(1.0 - lean * lean, 0.0)) + (size.y - size.z) * lean + size.z;
}

// How much of a pixel the solid covers, from the point at which its ray comes nearest.
float outline(vec3 nearest, vec3 size, float softness) {
    // Distance stops falling at the core, so a soft edge needs a smaller core to be measured from.
    vec3 blunt = vec3(size.xy, min(max(size.z, 0.6 * softness), min(size.x, size.y)));
    float miss = length(from_core(nearest, blunt)) - blunt.z;
    return 1.0 - smoothstep(-0.6, 0.6, miss / min(softness, blunt.z / 0.6));
}
