// Polished metal on a black plinth. It has no colour of its own but what it reflects.
#pragma include "camera.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
uniform vec3 tint;
in vec3 point, outward, local;
out vec4 result;

const float PLINTH = 20.1, BOWL = 64.0, BOWL_RADIUS = 29.5;  // as in models/generator/lathe.py
const float BLUR = 0.12;
const vec3 SHEEN = vec3(-0.55, -0.1, -0.15);  // how far the brightest streak is turned from the eye

// A ray that falls meets the board, the table or the floor.
vec3 surroundings(vec3 way) {
    float out_by = length(point.xy + way.xy * (point.z - TABLE_Z) / max(-way.z, 1e-3));
    vec3 above = 1.7 * room_seen(way, BLUR) + 0.3 * (LAMP_LIGHT + WINDOW_LIGHT) * smoothstep(-0.2, 0.9, way.z)
        + 0.35 * (lamp_seen(point, way, 2.0 * BLUR) + window_seen(point, way, BLUR));
    vec3 below = mix(SURFACE_GLOW, 1.5 * TABLE_GLOW, smoothstep(SURFACE_RADIUS - 40.0, RAIL_OUTSIDE, out_by));
    return mix(below, above, smoothstep(TABLE_RADIUS - 60.0, TABLE_RADIUS + 60.0, out_by));
}

void main() {
    vec3 normal = normalize(outward), sight = normalize(point - eye());
    float grazing = fresnel(-dot(sight, normal));
    vec3 seen = tamed(surroundings(reflect(sight, normal)), 3.0);
    // The bowl mirrors little but the table, so a satin sheen gives it its shape.
    float sheen = pow(max(dot(normal, normalize(SHEEN - sight * vec3(1.0, 1.0, 0.0))), 0.0), 7.0);
    seen = 0.7 * seen + (LAMP_LIGHT + WINDOW_LIGHT) * (0.08 + 1.1 * sheen);
    // Inside the bowl, light is reflected twice.
    bool within = local.z > BOWL && normal.z > 0.0 && length(local.xy) < BOWL_RADIUS;
    vec3 metal = mix(tint, vec3(1.0), grazing) * seen * (within ? 0.75 * tint : vec3(1.0));
    vec3 plinth = 0.018 * (LAMP_LIGHT + WINDOW_LIGHT) + grazing * seen;
    bool plate = local.y < -21.0 && abs(local.z - 13.0) < 4.0;
    result = vec4(develop(local.z > PLINTH || plate ? metal : plinth), 1.0);
}
