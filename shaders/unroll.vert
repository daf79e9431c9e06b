// Lays a part out flat, to be baked.
#pragma include "chart.glsl"
#define main place_in_the_room
#pragma include "wood.vert"
#undef main

void main() {
    place_in_the_room();
    gl_Position = vec4(2.0 * charted(p3d_Vertex.xy, grain) - 1.0, 0.0, 1.0);
}
