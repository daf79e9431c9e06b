// A strip a pixel wide outside an edge of a mesh, while that edge is part of its outline. It hides the steps.
#pragma include "chart.glsl"
#pragma include "gloss.glsl"
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 start, end, grains;
in vec4 left, right;  // the normals of the faces on either side; zero if there is none
out vec2 place;
out vec3 glare;
out float cover;

const float NEARER = 3.0;  // so that the faces beside it do not hide it

void main() {
    float along = 0.5 + 0.5 * p3d_Vertex.x, outside = 0.5 + 0.5 * p3d_Vertex.y;
    vec3 local = mix(start.xyz, end.xyz, along), shift = p3d_ModelMatrix[3].xyz;
    vec3 towards_eye = eye() - shift - 0.5 * (start.xyz + end.xyz);
    float side = float(dot(left.xyz, towards_eye) > 0.0) - float(dot(right.xyz, towards_eye) > 0.0);
    vec3 outwards = side * normalize(cross(end.xyz - start.xyz, towards_eye)), point = local + shift;
    place = charted(off_the_edge(local.xy), mix(grains.xy, grains.zw, along));
    glare = broad_glare(point, side > 0.0 ? left.xyz : right.xyz);
    cover = 1.0 - outside;
    point += (1.1 * outside - 0.1) * pixel_at(point) * outwards + NEARER * normalize(eye() - point);
    gl_Position = side == 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : p3d_ViewProjectionMatrix * vec4(point, 1.0);
}
