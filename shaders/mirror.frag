// Swaps what the varnish reflected for the piece that now stands in the way, by scaling the frame.
#pragma include "camera.glsl"
#pragma include "exposure.glsl"
#pragma include "light.glsl"
#pragma include "solid.glsl"
#pragma include "tone.glsl"
in vec3 aimed_at;
flat in vec4 middle, size;
flat in mat3 turn;
flat in vec3 colour, hidden;
flat in float softness, presence;
out vec4 result;

// How much the light changes, as a share of itself.
vec4 glimpsed(vec3 shift) {
    vec3 sight = normalize(aimed_at - eye());
    vec3 way = sight * turn, origin = (aimed_at - middle.xyz - shift) * turn;
    float pass = nearest_pass(origin, way, size.xyz, 5);
    float along = first_hit(origin, way, size.xyz, pass);
    float depth = -(aimed_at + along * sight).z;
    float out_by = length(eye().xy - sight.xy * eye().z / sight.z);
    float cover = outline(origin + pass * way, size.xyz, softness + 0.09 * max(depth, 0.0)) * step(0.0, depth)
        * clamp(min(out_by - HOLE_RADIUS, SURFACE_RADIUS - out_by) / softness - 0.5, 0.0, 1.0);

    vec3 normal = turn * normalize(from_core(origin + along * way, size.xyz)) * vec3(1.0, 1.0, -1.0);
    vec3 light = LAMP_LIGHT * max(dot(normal, normalize(LAMP)), 0.0)
        + (0.15 + 0.5 * SURFACE_GLOW) * smoothstep(0.0, 7.0, depth);
    float shine = min(1.5 * fresnel(-sight.z), 0.6);
    vec3 change = mix(SURFACE_GLOW, colour * light, shine) / mix(SURFACE_GLOW, hidden, shine / 1.5);
    return vec4((change - 1.0) * cover, 0.0);
}

void main() {
    vec3 scale = dimming(1.0 + exposed(aimed_at).rgb * presence);

    // The blend multiplies by colour plus alpha, which lets the scale pass 1.
    float kept = min(min(scale.r, scale.g), min(scale.b, 1.0));
    result = vec4(scale - kept, kept);
}
