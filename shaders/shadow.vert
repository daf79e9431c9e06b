// A quad on the ground that holds a piece's shadows from the lamp and the window.
#pragma include "camera.glsl"
#pragma include "ground.glsl"
#pragma include "light.glsl"
#pragma include "path.glsl"
#pragma include "solid.glsl"
#pragma include "tone.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex, centre, rotation, shape, paint;
out vec3 point;
flat out vec3 middle, size, to_lamp, to_window, lamp, window, bounce;
flat out vec4 ring, wall;
flat out vec4 bounds;  // of the shadows, from the piece: their middle, and one over half their size
flat out vec2 wall_middle;
flat out mat3 turn;
flat out float softness, presence;

const float HIGHEST = 220.0;  // a piece this far above the ground casts nothing that can be seen

void main() {
    Ground under = ground_under(halfway(centre.xyz), shape.x);
    middle = centre.xyz;
    size = shape.xyz;
    turn = turning(rotation);
    ring = under.ring;
    wall = under.wall;
    wall_middle = under.wall_middle;
    bounce = to_linear(paint.rgb);

    vec3 lamp_way = normalize(LAMP - middle), window_way = normalize(WINDOW - middle);
    to_lamp = lamp_way * turn;
    to_window = window_way * turn;
    lamp = lamp_light(middle) * lamp_way.z;
    window = window_light(middle) * window_way.z;
    vec3 whole = lamp + window + room_light(vec3(0.0, 0.0, 1.0));
    lamp /= whole;
    window /= whole;

    float top = max(middle.z + extent(vec3(0.0, 0.0, 1.0), turn[2], size) - under.z, 0.0);
    presence = (1.0 - paint.w) * (1.0 - smoothstep(0.4 * HIGHEST, HIGHEST, top));
    vec2 lamp_tip = -lamp_way.xy / lamp_way.z * top, window_tip = -window_way.xy / window_way.z * top;
    vec2 least = min(min(lamp_tip - 0.25 * top, window_tip - 0.8 * top), -1.3 * top);
    vec2 most = max(max(lamp_tip + 0.25 * top, window_tip + 0.8 * top), 1.3 * top);
#ifdef HURRIED
    least = min(lamp_tip - 0.25 * top, -0.7 * top);
    most = max(lamp_tip + 0.25 * top, 0.7 * top);
#endif
    vec2 reach = 0.5 * (most - least) + size.x + 2.0;
    bounds = vec4(0.5 * (most + least), 1.0 / reach);

    vec3 below = vec3(middle.xy + bounds.xy, under.z);
    softness = pixel_at(below);
    hand_on_path(mat3(1.0), below, vec3(reach.x, 0.0, 0.0), vec3(0.0, reach.y, 0.0), softness, 6.0);
    vec2 across = path_along(vec3(1.0, 0.0, 0.0)), along = path_along(vec3(0.0, 1.0, 0.0));
    point = below + vec3(vec2(across.x, along.x) + p3d_Vertex.xy * (reach + vec2(across.y, along.y)), 0.0);
    gl_Position = presence > 0.0 ? p3d_ViewProjectionMatrix * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
