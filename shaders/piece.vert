// A disc, or a peg's sleeve or cap.
#pragma include "billboard.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
in vec4 caster_centre, caster_rotation, caster_shape;  // another piece, between this one and the lamp
flat out vec3 colour, lamp, window, caster_middle, caster_size;
flat out mat3 caster_turn;
flat out vec4 ground;  // its glow and its height
flat out vec2 cup;

void main() {
    cover(centre.xyz, turning(rotation), 0.0);
    Ground under = ground_under(centre.xyz, shape.x);
    ground = vec4(under.glow, under.z);
    cup = nearest_cup(centre.xy);
    colour = to_linear(paint.rgb) * (0.97 + 0.04 * sin(centre.w * vec3(7.1, 7.1, 7.1) + vec3(0.0, 0.2, 0.7)));
    caster_middle = caster_centre.xyz;
    caster_size = caster_shape.xyz;
    caster_turn = turning(caster_rotation);
    lamp = lamp_light(centre.xyz);
    window = window_light(centre.xyz);
}
