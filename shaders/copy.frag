uniform sampler2D backdrop;
out vec4 result;

void main() {
    result = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
}
