#pragma once
// Under simplepbr the frame holds linear light and the pipeline applies the curve, which
// game/view/pipeline.py repeats. Otherwise each shader applies it.
uniform float linear_output;

const float KNEE = 0.72;
const float TOE = 0.004;  // simplepbr takes this off every colour

vec3 to_linear(vec3 colour) {
    return colour * colour;
}

// Highlights roll off to white above the knee; below it hues are left alone, so maple stays maple.
// A square root in place of the screen's own curve adds a little contrast, as a camera does.
vec3 develop(vec3 light) {
    vec3 over = max(light - KNEE, 0.0);
    vec3 rolled = max(light - over, 0.0) + over * (1.0 - KNEE) / (over + 1.0 - KNEE);
    return mix(sqrt(rolled), min(light, 2.0) + TOE, linear_output);
}

// What to multiply the frame by, to leave this share of the light.
vec3 dimming(vec3 share) {
    return mix(sqrt(share), share, linear_output);
}

// What to put in the frame, for exactly this colour to be shown.
vec3 undeveloped(vec3 colour) {
    vec3 rolled = to_linear(min(colour, 0.96));
    vec3 over = max(rolled - KNEE, 0.0);
    return mix(colour, TOE + rolled - over + over * (1.0 - KNEE) / (1.0 - KNEE - over), linear_output);
}
