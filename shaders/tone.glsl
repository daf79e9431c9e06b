#pragma once
// Under simplepbr the frame holds linear light and the pipeline applies the curve, which
// game/view/tone.py repeats. Otherwise each shader applies it.
uniform float linear_output;

const float KNEE = 0.72;
const float GAMMA = 2.2;
const float TOE = 0.004;  // simplepbr takes this off every colour

vec3 to_linear(vec3 colour) {
    return pow(colour, vec3(GAMMA));
}

// Colours below the knee are left alone, so maple stays maple; highlights roll off to white.
vec3 develop(vec3 light) {
    vec3 over = max(light - KNEE, 0.0);
    vec3 rolled = max(light - over, 1e-6) + over * (1.0 - KNEE) / (over + 1.0 - KNEE);
    return mix(pow(rolled, vec3(1.0 / GAMMA)), min(light, 2.0) + TOE, linear_output);
}

// What to multiply the frame by, to leave this share of the light.
vec3 dimming(vec3 share) {
    return mix(pow(share, vec3(1.0 / GAMMA)), share, linear_output);
}

// What to put in the frame, for exactly this colour to be shown.
vec3 undeveloped(vec3 colour) {
    vec3 rolled = to_linear(clamp(colour, 1e-4, 0.98));
    vec3 over = max(rolled - KNEE, 0.0);
    return mix(colour, TOE + rolled - over + over * (1.0 - KNEE) / (1.0 - KNEE - over), linear_output);
}
