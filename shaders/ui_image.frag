#version 150
// Text, an icon or a picture.

uniform vec4 tint;
uniform sampler2D p3d_Texture0;
in vec2 uv;
out vec4 colour;

void main() {
    colour = tint * texture(p3d_Texture0, uv);
}
