// Traces from the ground towards each light, so a shadow parts from a hopping disc and softens as it does.
#pragma include "camera.glsl"
#pragma include "eclipse.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
#pragma include "walls.glsl"
in vec3 point;
in vec2 corner;
flat in vec3 middle, size, to_lamp, to_window, lamp, window, bounce;
flat in vec4 ring;
flat in vec2 cup;
flat in mat3 turn;
out vec4 result;

void main() {
    vec3 origin = (point - middle) * turn;
    float softness = pixel_at(point);
    float gap = max(length(from_core(origin, size)) - size.z, 0.0);
    float crowding = 0.62 * (1.0 - gap * inversesqrt(gap * gap + 4.0 * size.y * size.y));
    crowding *= size.x / (size.x + gap);
    vec3 left = 1.0 - lamp * eclipse(origin, to_lamp, size, LAMP_SPREAD, softness)
        - window * eclipse(origin, to_window, size, WINDOW_SPREAD, softness)
        - (1.0 - lamp - window) * crowding + 0.12 * bounce * crowding;
    left *= 1.0 - vec3(0.72, 0.78, 0.84) * exp(-gap / 1.6);  // what light gets in has bounced off wood

    vec2 by_rail = OCTAGON * step(abs(ring.zw - RAIL_OUTSIDE), vec2(2.0 * RAIL_THICKNESS));
    vec2 out_by = mix(vec2(distance(point.xy, ring.xy)), vec2(reach_of(point.xy, 1.0)), by_rail);
    vec2 border = smoothstep(0.0, 0.2, 1.0 - abs(corner));
    float shown = border.x * border.y
        * clamp(min(out_by.x - ring.z, ring.w - out_by.y) / softness + 0.5, 0.0, 1.0)
        * clear_of_walls(point, normalize(eye() - point), cup, softness);
    result = vec4(dimming(mix(vec3(1.0), clamp(left, 0.01, 1.0), shown)), 1.0);
}
