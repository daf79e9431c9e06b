#pragma once
// What all varnished wood shares. Its light is baked; its reflections are not.
#pragma include "camera.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
#pragma include "walls.glsl"
uniform sampler2D timber, pores, light_map;
uniform vec2 span;
uniform vec3 stain;
uniform vec4 coat;  // gloss, blur, how much the pores show, and the sum of the usual colour
in vec3 point, outward;
in vec2 fibre, light_row, from_axis;
out vec4 result;

const float PORES_SPAN = 64.0;
const float BRIGHTEST = 2.0;

// Many samples are averaged for each pixel, so each may take a finer mipmap than usual.
vec3 sampled(sampler2D map, vec2 place) {
    return texture(map, place, log2(optics.y) - 0.6).rgb;
}

vec3 fine_grain() {
    return sampled(pores, fibre / PORES_SPAN) - 0.5;
}

vec3 bare_wood(vec3 detail) {
    vec3 root = sampled(timber, fibre / span + 0.5);
    return root * root * stain * (1.0 + detail.r * coat.z * vec3(0.5, 0.7, 0.95));
}

vec4 baked_light() {
    float turn = atan(from_axis.y, from_axis.x) / (2.0 * PI);
    vec4 baked = textureLod(light_map, vec2(turn, light_row.x + light_row.y * length(from_axis)), 0.0);
    return vec4(BRIGHTEST * baked.rgb * baked.rgb, baked.a);
}
