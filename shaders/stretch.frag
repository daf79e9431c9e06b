// Stretches one small rendering over the whole backdrop.
uniform sampler2D samples;
uniform vec4 pass;  // z is how many times smaller it is
out vec4 result;

void main() {
    result = vec4(textureLod(samples, gl_FragCoord.xy / (pass.z * vec2(textureSize(samples, 0))), 0.0).rgb, 1.0);
}
