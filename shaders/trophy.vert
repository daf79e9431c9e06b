uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
out vec3 point, outward, local;

void main() {
    local = p3d_Vertex.xyz;
    point = (p3d_ModelMatrix * p3d_Vertex).xyz;
    outward = mat3(p3d_ModelMatrix) * p3d_Normal;
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
}
