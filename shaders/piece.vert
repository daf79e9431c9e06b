#pragma include "camera.glsl"
#pragma include "solid.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex, centre, rotation, shape, paint;
out vec3 world;
flat out vec4 middle, size, tint;
flat out mat3 turn;
void main() {
    middle = centre; size = shape; tint = paint; turn = turning(rotation);
    vec3 way = normalize(centre.xyz - eye());
    vec3 right = normalize(cross(way, p3d_ViewMatrixInverse[1].xyz)), up = cross(right, way);
    world = centre.xyz + 1.2 * (right * p3d_Vertex.x * extent(right, turn[2], shape.xyz) + up * p3d_Vertex.y * extent(up, turn[2], shape.xyz));
    gl_Position = p3d_ViewProjectionMatrix * vec4(world, 1.0);
}
