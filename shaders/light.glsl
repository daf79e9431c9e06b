#pragma once
// The lamp and the windows are worked out exactly; the rest comes from simplepbr's environment map.
#pragma include "setting.glsl"
uniform vec3 sh_coeffs[9];
uniform samplerCube filtered_env_map;

#ifndef VIEWED
#define VIEWED 1.0  // 0 leaves out whatever depends on the camera
#endif

const float PI = 3.14159265;
const float LAMP_GLARE = 0.76;  // its brightness times its spread squared, for each unit of its light

// The light on a face turned straight towards the source.
vec3 falling_off(vec3 source, vec3 point) {
    vec3 towards = source - point;
    return vec3(dot(source, source) * length(source) / source.z / dot(towards, towards));
}

vec3 lamp_light(vec3 point) {
    return LAMP_LIGHT * falling_off(LAMP, point) * exp(-dot(point.xy, point.xy) / (LAMP_POOL * LAMP_POOL));
}

vec3 window_light(vec3 point) {
    return WINDOW_LIGHT * falling_off(WINDOW, point);
}

vec3 room_light(vec3 normal) {
    vec3 slope = sh_coeffs[1] * normal.x + sh_coeffs[2] * normal.z + sh_coeffs[3] * normal.y;
    return max(0.282095 * sh_coeffs[0] + 0.488603 * slope, 0.0) / PI;
}

float fresnel(float facing) {
    float grazing = clamp(1.0 - facing, 0.0, 1.0);
    float squared = grazing * grazing;
    return VIEWED * (0.045 + 0.955 * squared * squared * grazing);
}

// Glare is held back as a photographer's polariser would, so that lines and grain show through it.
vec3 tamed(vec3 glare, float most) {
    return glare / (1.0 + glare.g / (most + 1e-4));
}

// The share of a blurred point that falls on a bar this far either side of its middle.
float on_bar(float offset, float reach, float blur) {
    return smoothstep(-blur, blur, offset + reach) - smoothstep(-blur, blur, offset - reach);
}

// In the next three, `blur` is how far the reflection spreads, in radians.
vec3 lamp_seen(vec3 point, vec3 way, float blur) {
    vec3 miss = way - normalize(LAMP - point);
    float size = LAMP_SPREAD * LAMP_SPREAD + blur * blur;
    float edge = min(0.1 + 2.0 * blur / LAMP_SPREAD, 1.0);
    float within = 1.0 - smoothstep(1.0 - edge, 1.0 + edge, dot(miss, miss) / size);
    return LAMP_LIGHT * (LAMP_GLARE * mix(within, within * within, edge) / size);
}

// The south wall has a window too, so the varnish shines from either end.
vec3 window_seen(vec3 point, vec3 way, float blur) {
    vec3 turn = vec3(vec2(way.y < 0.0 ? -1.0 : 1.0), 1.0);
    float reach = (WINDOW.y - turn.y * point.y) / max(abs(way.y), 0.05);
    vec2 pane = (turn * (point + reach * way) - WINDOW).xz;
    float spread = 2.0 * blur * min(reach, 4000.0);
    float across = on_bar(pane.x, WINDOW_HALF.x, spread) - on_bar(pane.x, 26.0, spread);
    float up = on_bar(pane.y, WINDOW_HALF.y, 1.5 * spread) - on_bar(pane.y - 260.0, 20.0, 1.5 * spread);
    float sky = 0.92 + 0.28 * clamp(pane.y / WINDOW_HALF.y, -1.0, 1.0);
    return (way.y < 0.0 ? SOUTH_GLARE : WINDOW_GLARE) * sky * across * up;
}

// Wax and hairline scratches throw a wide, faint sheen round each light.
vec3 wax_sheen(vec3 point, vec3 way, float lit) {
    vec3 to_lamp = way - normalize(LAMP - point), to_window = way - normalize(WINDOW - point);
    return 2.6 * LAMP_LIGHT * lit / (1.0 + 14.0 * dot(to_lamp, to_lamp))
        + 11.0 * WINDOW_LIGHT / (1.0 + 7.0 * dot(to_window, to_window));
}

vec3 room_seen(vec3 way, float blur) {
    return textureLod(filtered_env_map, way, clamp(blur * 6.0 - 0.5, 0.0, 2.5)).rgb;
}
