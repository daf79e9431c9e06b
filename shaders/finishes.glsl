#pragma once
// What pieces are made of. Points and normals are in the piece's own frame.
#pragma include "light.glsl"
uniform sampler2D disc_grain;

const float GRAIN_SPAN = 160.0;
const vec3 BARE_WOOD = vec3(0.50, 0.36, 0.21);

struct Finish {
    vec3 colour, normal;
    float gloss, blur;
};

// `light` is halfway between the eye and the lamp.
Finish stained_wood(vec3 stain, vec4 grain, vec3 local, vec3 normal, vec3 size, vec3 light, float softness) {
    vec2 lie = grain.xy, across = vec2(-lie.y, lie.x);
    vec2 cut = grain.zw + vec2(dot(local.xy, lie), dot(local.xy, across) + 0.45 * local.z) / GRAIN_SPAN;
    vec3 wood = textureLod(disc_grain, cut, log2(softness * 1024.0 / GRAIN_SPAN) - 0.5).rgb - 0.5;

    // The faces are slightly dished and the side slightly barrelled, as they come off the lathe.
    float out_by = length(local.xy) / (size.x - size.z), soft = softness / size.x;
    float dish = 0.22 * (1.0 - smoothstep(0.8 - soft, 0.9 + soft, out_by));
    float end_grain = dot(normal.xy, lie) * dot(normal.xy, lie);
    normal += vec3(-local.xy / size.x * dish + across * wood.x * 0.06, 0.16 * local.z / size.y);

    // Open wood drinks the stain, and cut ends most of all. Close wood takes little, and its own colour shows.
    float pale = smoothstep(0.6, 0.9, stain.b), grime = 0.2 * on_bar(out_by - 0.8, 0.06, 0.06 + soft);
    float drunk = 0.1 + grime + 0.3 * end_grain - wood.x;
    vec3 colour = stain * exp(-mix(vec3(0.9, 1.35, 1.9), vec3(0.4, 0.58, 0.9), pale) * drunk);
    float shoulder = 2.0 * abs(normal.z) * length(normal.xy);
    // Knocks have thinned it all round the shoulder, which outlines a dark disc on dark wood.
    float rubbed = smoothstep(0.72, 1.0, shoulder) * clamp(0.6 + 1.5 * wood.y + wood.x, 0.0, 1.0);
    colour = mix(colour, BARE_WOOD, 0.13 * rubbed + (0.05 + 0.5 * max(stain.r, stain.b)) * max(wood.x + 0.1, 0.0));

    // Fibres shine when they lie across the light, so a turning disc brightens and dims.
    float off_the_fibres = dot(light.xy, lie) + 0.5 * wood.x;
    colour *= 1.0 + (0.34 - 0.26 * pale) * (1.0 / (1.0 + 14.0 * off_the_fibres * off_the_fibres) - 0.5);
    return Finish(colour, normal, 0.65 + 1.1 * wood.x, 0.26 + 0.1 * rubbed - 0.1 * wood.x);
}

Finish rubber(vec3 colour, vec3 normal) {
    return Finish(colour, normal, 0.75, 0.26);
}

// A round screw head, with its slot left wherever the screwdriver stopped.
Finish brass(vec3 colour, vec2 slot, vec3 local, vec3 normal, float softness) {
    float lit = 1.0 - 0.85 * on_bar(dot(local.xy, slot), 0.4, 1.2 * softness) * smoothstep(0.8, 1.4, local.z);
    return Finish(0.38 * colour * colour * lit, normal, lit, 0.2);
}
