// A quad that covers the whole frame, behind everything else.
in vec4 p3d_Vertex;
out vec2 place;

void main() {
    place = p3d_Vertex.xy * 0.5 + 0.5;
    gl_Position = vec4(p3d_Vertex.xy, 0.99999, 1.0);
}
