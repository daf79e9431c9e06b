#version 150
// Many boxes in one draw call.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 pixels;  // left, top, width, height
in vec4 paint;
in vec4 edge;  // the corner radius, and the outline's width or 0
out vec2 uv;
flat out vec4 tint;
flat out vec4 shape;

void main() {
    uv = 0.5 + 0.5 * p3d_Vertex.xy;
    tint = paint;
    shape = vec4(pixels.zw, edge.xy);
    vec2 at = pixels.xy + uv * pixels.zw;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x, 0.0, -at.y, 1.0);
}
