// A quad over one tile of the backdrop.
uniform vec4 pass;  // the tile's column and row, how many tiles there are each way, and the samples' weight
in vec4 p3d_Vertex;
out vec2 place;

void main() {
    place = p3d_Vertex.xy * 0.5 + 0.5;
    gl_Position = vec4(2.0 * (pass.xy + place) / pass.z - 1.0, 0.0, 1.0);
}
