// A disc, or a peg's sleeve or cap.
#pragma include "billboard.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
in vec4 caster_centre, caster_rotation, caster_shape;  // another piece, between this one and the lamp
flat out vec3 colour, lamp, window, to_lamp, to_window, caster_middle, caster_size;
flat out mat3 caster_turn;
flat out vec4 ground;  // its glow and its height
flat out vec4 wall, shading_wall;
flat out vec2 wall_middle;
flat out vec3 shading_middle;  // z is 1 if that wall is an octagon
flat out vec4 grain;           // which way it lies, and where on the sheet the disc was cut
flat out float lit_on_top;     // this and the next serve for the whole of a hurried piece
flat out vec3 top_sky;
#pragma include "shading.glsl"

void main() {
    cover(mat3(1.0), 0.0);
    Ground under = ground_under(halfway(centre.xyz), shape.x);
    ground = vec4(under.glow, under.z);
    wall = under.wall;
    wall_middle = under.wall_middle;
    bool enclosed = under.z == -HOLE_DEPTH || under.z == CUP_FLOOR || under.z == FLOOR_Z;
    shading_wall = enclosed ? wall : RAIL_WALL;
    shading_middle = enclosed ? vec3(wall_middle, 0.0) : vec3(0.0, 0.0, OCTAGON);

    colour = to_linear(paint.rgb) * (0.96 + 0.05 * sin(7.1 * centre.w + vec3(0.0, 0.2, 0.7)));
    grain = vec4(cos(2.4 * centre.w), sin(2.4 * centre.w), fract(centre.w * vec2(0.7549, 0.5698)) * 0.7 + 0.15);
    caster_middle = caster_centre.xyz;
    caster_size = caster_shape.xyz;
    caster_turn = turning(caster_rotation);
    to_lamp = normalize(LAMP - centre.xyz);
    to_window = normalize(WINDOW - centre.xyz);
    lamp = lamp_light(centre.xyz);
    // The window's shadows are so soft that one share does for the whole piece.
    vec3 top = centre.xyz + vec3(0.0, 0.0, shape.y);
    window = window_light(centre.xyz) * clear_of_walls(top, to_window, wall, wall_middle, 20.0);
    window *= 1.0 - 0.75 * smoothstep(0.0, TABLE_Z - FLOOR_Z, TABLE_Z - centre.z);  // the floor is below its sill
    lit_on_top = lamp_left(top, vec3(0.0, 0.0, 1.0));
    top_sky = window_seen(top, normalize(top - eye()) * vec3(1.0, 1.0, -1.0), 0.26);
}
