// A quad on the ground that holds a piece's shadows from the lamp and the window.
#pragma include "camera.glsl"
#pragma include "ground.glsl"
#pragma include "light.glsl"
#pragma include "solid.glsl"
#pragma include "tone.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex, centre, rotation, shape, paint;
out vec3 point;
out vec2 corner;
flat out vec3 middle, size, to_lamp, to_window, lamp, window, bounce;
flat out vec4 ring;
flat out vec2 cup;
flat out mat3 turn;

void main() {
    Ground under = ground_under(centre.xyz, shape.x);
    middle = centre.xyz;
    size = shape.xyz;
    turn = turning(rotation);
    ring = under.ring;
    cup = nearest_cup(centre.xy) + 1e4 * step(CUP_INSIDE, shape.x);  // a cup is drawn over its own shadow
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
    vec2 lamp_tip = -lamp_way.xy / lamp_way.z * top, window_tip = -window_way.xy / window_way.z * top;
    vec2 least = min(min(lamp_tip - 0.25 * top, window_tip - 0.8 * top), -1.3 * top);
    vec2 most = max(max(lamp_tip + 0.25 * top, window_tip + 0.8 * top), 1.3 * top);
    corner = p3d_Vertex.xy;
    point = vec3(middle.xy + mix(least, most, 0.5 + 0.5 * corner) + corner * (size.x + 2.0), under.z);
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
}
