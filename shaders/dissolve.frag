// Shows the sketch giving way to the backdrop.
#pragma include "woven.glsl"
uniform sampler2D held;
uniform float dissolved;
out vec4 result;

void main() {
    result = mix(texelFetch(held, ivec2(gl_FragCoord.xy), 0), woven(), dissolved);
}
