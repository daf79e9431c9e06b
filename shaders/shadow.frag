// Traces from the ground towards each light, so a shadow parts from a hopping disc and softens as it does.
#pragma include "camera.glsl"
#pragma include "eclipse.glsl"
#pragma include "exposure.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
#pragma include "walls.glsl"
in vec3 point;
flat in vec3 middle, size, to_lamp, to_window, lamp, window, bounce;
flat in vec4 ring, wall, bounds;
flat in vec2 wall_middle;
flat in mat3 turn;
flat in float softness, presence;
out vec4 result;

vec3 to_eye;

// The light that is lost. Alpha is how far the disc itself is in the way, and then none is seen to be lost.
vec4 glimpsed(vec3 shift) {
    vec3 offset = point - middle - shift, origin = offset * turn;
    float gap = max(length(from_core(origin, size)) - size.z, 0.0);
    float crowding = 0.62 * (1.0 - gap * inversesqrt(gap * gap + 4.0 * size.y * size.y));
    crowding *= size.x / (size.x + gap);
#ifdef HURRIED
    vec2 eclipsed = vec2(eclipse(origin, to_lamp, size, LAMP_SPREAD, softness, 2), crowding);
#else
    vec2 eclipsed = vec2(eclipse(origin, to_lamp, size, LAMP_SPREAD, softness, 5),
        eclipse(origin, to_window, size, WINDOW_SPREAD, softness, 3));
#endif
    vec3 left = 1.0 - lamp * eclipsed.x - window * eclipsed.y
        - (1.0 - lamp - window) * crowding + 0.12 * bounce * crowding;
    left *= 1.0 - vec3(0.72, 0.78, 0.84) * exp(-gap / 1.6);  // what light gets in has bounced off wood
    vec2 border = smoothstep(0.0, 0.2, 1.0 - abs(offset.xy - bounds.xy) * bounds.zw);
    vec3 lost = (1.0 - clamp(left, 0.01, 1.0)) * (border.x * border.y);
#ifdef STREAKED
    float behind = 1.0 - smoothstep(0.75, 1.25, length(offset.xy - to_eye.xy * offset.z / to_eye.z) / size.x);
    return vec4(lost * (1.0 - behind), behind);
#else
    return vec4(lost, 0.0);
#endif
}

void main() {
    to_eye = normalize(eye() - point);
    vec4 lost = exposed(point);
    vec2 by_rail = OCTAGON * step(abs(ring.zw - RAIL_OUTSIDE), vec2(2.0 * RAIL_THICKNESS));
    vec2 out_by = mix(vec2(distance(point.xy, ring.xy)), vec2(reach_of(point.xy, 1.0)), by_rail);
    float shown = presence * clamp(min(out_by.x - ring.z, ring.w - out_by.y) / softness + 0.5, 0.0, 1.0)
        * clear_of_walls(point, to_eye, wall, wall_middle, softness);
    result = vec4(dimming(max(1.0 - lost.rgb * (shown / max(1.0 - lost.a, 0.05)), 0.01)), 1.0);
}
