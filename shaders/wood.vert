uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec2 grain, baked;
out vec3 point, outward;
out vec2 fibre, light_row, from_axis;

void main() {
    point = (p3d_ModelMatrix * p3d_Vertex).xyz;
    outward = p3d_Normal;  // parts are moved but never turned
    fibre = grain;
    light_row = baked;
    from_axis = p3d_Vertex.xy;
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
}
