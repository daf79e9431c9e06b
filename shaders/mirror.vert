// A piece's reflection in the varnish is the same piece, upside down under the playing surface.
#pragma include "billboard.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
flat out vec3 colour, hidden;

void main() {
    mat3 flip = mat3(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, -1.0);
    cover(flip, 1.0);
    colour = to_linear(paint.rgb);
    vec3 way = flip * normalize(middle.xyz - eye());
    hidden = 0.8 * window_seen(centre.xyz, way, 0.025) + room_light(way) * 1.6;
    if (length(halfway(centre.xyz).xy) > SURFACE_RADIUS + shape.x || halfway(centre.xyz).z < 0.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
