#pragma once
// A pixel of the sketch: a baked colour, and a reflection that was worked out at the vertices.
#pragma include "tone.glsl"
uniform sampler2D matte;
uniform float matte_level;  // one mipmap for the whole frame: software is slow to choose pixel by pixel
out vec4 result;

vec3 lit_wood(vec2 place) {
    return to_linear(textureLod(matte, place, matte_level).rgb);
}

// What was baked has been through the tone curve's knee already.
vec4 shown(vec3 light) {
    return vec4(mix(sqrt(light), light + TOE, linear_output), 1.0);
}
