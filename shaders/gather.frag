// Blends one small rendering into its tile of the backdrop.
uniform sampler2D samples;
uniform vec4 pass;
in vec2 place;
out vec4 result;

void main() {
    result = vec4(texelFetch(samples, ivec2(place * vec2(textureSize(samples, 0))), 0).rgb, 1.0) * pass.w;
}
