// A disc, or a peg's sleeve or cap.
#pragma include "billboard.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
flat out vec3 colour, lamp, window;
flat out vec4 ground;  // its glow and its height
flat out vec2 cup;

void main() {
    cover(centre.xyz, turning(rotation), 0.0);
    Ground under = ground_under(centre.xyz, shape.x);
    ground = vec4(under.glow, under.z);
    cup = nearest_cup(centre.xy);
    colour = to_linear(paint.rgb) * (0.97 + 0.04 * sin(centre.w * vec3(7.1, 7.1, 7.1) + vec3(0.0, 0.2, 0.7)));
    lamp = lamp_light(centre.xyz);
    window = window_light(centre.xyz);
}
