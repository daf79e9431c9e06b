// One cell of a grid over the frame, unless the table hides all of it.
#pragma include "camera.glsl"
uniform mat4 p3d_ProjectionMatrixInverse;
in vec4 p3d_Vertex;
in vec4 cell;  // its middle, and half its size
out vec2 place;

bool on_the_table(vec2 corner) {
    vec3 way = mat3(p3d_ViewMatrixInverse) * (p3d_ProjectionMatrixInverse * vec4(cell.xy + corner * cell.zw, 0.0, 1.0)).xyz;
    return way.z < 0.0 && length(eye().xy + way.xy * (TABLE_Z - eye().z) / way.z) < TABLE_RADIUS - 2.0 * TABLE_ROUNDING;
}

void main() {
    bool hidden = on_the_table(vec2(-1.0, -1.0)) && on_the_table(vec2(1.0, -1.0))
        && on_the_table(vec2(-1.0, 1.0)) && on_the_table(vec2(1.0, 1.0));
    vec2 corner = cell.xy + p3d_Vertex.xy * cell.zw;
    place = 0.5 * corner + 0.5;
    gl_Position = hidden ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(corner, 0.0, 1.0);
}
