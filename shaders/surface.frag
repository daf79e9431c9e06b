// The playing surface: maple, inked lines, varnish, and wax over that.
#pragma include "lines.glsl"
#pragma include "wood.glsl"
uniform sampler2D varnish;

const vec3 INK = vec3(0.016, 0.012, 0.010);

void main() {
    vec3 detail = fine_grain();
    vec3 finish = sampled(varnish, point.xy / span + 0.5) - vec3(0.5, 0.5, 0.0);
    vec3 wood = bare_wood(detail);
    float defocus = max(1.5 * softness_at(point) / pixel_at(point) - 0.8, 1.0);  // or few samples show double
    float ink = VIEWED * lines(point.xy, optics.y * defocus);
    vec3 colour = mix(wood, INK + wood * (0.025 + 0.1 * detail.r), ink);
    colour += (finish.z - 0.15) * vec3(0.04, 0.065, 0.085);  // worn varnish is paler
    vec4 light = baked_light();

    vec3 sight = normalize(point - eye());
    vec3 normal = normalize(outward + vec3(0.011 * finish.xy + 0.011 * detail.gb, 0.0));
    vec3 way = reflect(sight, normal);
    float haze = finish.z;
    float blur = coat.y + 0.035 * haze + 1.2 * optics.y * length(fwidth(outward));
    // The lamp's true image would lie in the west seat's lane, so it is kept faint and soft.
    vec3 above = 0.12 * lamp_seen(point, way, 0.12) + window_seen(point, way, blur) + room_seen(way, blur);
    vec3 mirrored = mix(above, RAIL_GLOW, stopped(point, way, RAIL_WALL, OCTAGON, 2.5));
    mirrored = mirrored * (1.0 - 0.9 * haze) + wax_sheen(point, way, light.a) * haze;

    float shine = fresnel(-dot(sight, normal)) * (1.0 - 0.5 * ink);
    vec3 seen = colour * light.rgb * (1.0 - 0.8 * shine) + tamed(mirrored * shine, 0.55 - 0.4 * ink);

    // Maple against the ditch is the hardest edge in the picture, so it is smoothed here.
    float radius = length(point.xy);
    float within = clamp((SURFACE_RADIUS - radius) / (fwidth(radius) * optics.y + 1e-4), 0.0, 1.0);
    result = vec4(mix(develop(0.7 * DITCH_GLOW), develop(seen), within), 1.0);
}
