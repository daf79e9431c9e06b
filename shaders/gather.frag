// Adds one small rendering to the backdrop. It holds a sample for one pixel of every square block.
uniform sampler2D samples;
uniform vec4 pass;  // that pixel's place in its block, the block's side, and the sample's weight
out vec4 result;

void main() {
    vec2 block = floor(gl_FragCoord.xy / pass.z);
    if (floor(gl_FragCoord.xy) - block * pass.z != pass.xy) {
        discard;
    }
    result = vec4(texelFetch(samples, ivec2(block), 0).rgb, 1.0) * pass.w;
}
