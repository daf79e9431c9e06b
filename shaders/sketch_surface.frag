// The lines are not baked, so that they stay crisp from any distance.
#pragma include "lines.glsl"
#pragma include "setting.glsl"
#pragma include "sketch.glsl"
in vec2 point, place;
in vec4 glare;
in vec3 window, pane;

const float SHARPNESS = 1.0 / 170.0;  // of the window's edges, for each of its millimetres

void main() {
    vec2 at = pane.xy / max(pane.z, 1.0);
    vec2 within = clamp((WINDOW_HALF - abs(at)) * SHARPNESS + 0.5, 0.0, 1.0);
    float bars = min(0.6 + 0.8 * SHARPNESS * abs(at.x), 1.0);
    float bare = 1.0 - lines(point, 1.0);
    vec3 wood = lit_wood(place) * glare.a * (0.03 + 0.97 * bare);
    result = shown(wood + (glare.rgb + window * (within.x * within.y * bars)) * (0.45 + 0.55 * bare));
}
