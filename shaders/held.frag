// Shows the last sketch.
uniform sampler2D held;
out vec4 result;

void main() {
    result = texelFetch(held, ivec2(gl_FragCoord.xy), 0);
}
