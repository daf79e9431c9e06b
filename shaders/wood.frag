// The rail, the ditch, the table and the cups.
#pragma include "wood.glsl"

void main() {
    vec3 detail = fine_grain();
    vec3 colour = bare_wood(detail);
    vec4 light = baked_light();
    vec3 sight = normalize(point - eye());
    vec3 normal = normalize(outward + 0.035 * coat.z * vec3(detail.gb, detail.b));
    vec3 way = reflect(sight, normal);

    // A tight curve sweeps a highlight through one pixel, which must widen it or it would sparkle.
    float blur = coat.y + 1.2 * optics.y * length(fwidth(outward));
    float open = clear_of_board(point + 1.5 * normal, way, 1.0 + 40.0 * blur) * smoothstep(-0.12, 0.1, way.z);
    float level = step(0.9999, outward.z);  // a glint may be bright, but a flat top must not glare
    vec3 above = lamp_seen(point, way, blur + 0.22 * level) * light.a * (1.0 - 0.75 * level)
        + window_seen(point, way, blur) + room_seen(way, blur);
    vec3 below = mix(0.45 * RAIL_GLOW, 0.8 * TABLE_GLOW, step(way.z, 0.0));

    // Pores hold less varnish, and they are the darkest part of the grain.
    float filled = clamp(dot(colour, vec3(1.0)) / coat.w, 0.0, 1.3);
    float shine = coat.x * mix(1.0, filled, 0.45 * coat.z) * fresnel(-dot(sight, normal));
    vec3 glare = tamed(mix(below, above, open) * shine, mix(1.5, 0.14 * filled, level));
    result = vec4(develop(colour * light.rgb * (1.0 - shine) + glare), 1.0);
}
