// Blends one small rendering into its tile of the backdrop.
uniform sampler2D samples;
uniform vec4 pass;
in vec2 place;
out vec4 result;

void main() {
    vec3 light = texelFetch(samples, ivec2(place * vec2(textureSize(samples, 0))), 0).rgb;
    bool sound = !any(isnan(light)) && !any(isinf(light));  // one bad sample would spoil the whole sum
    result = vec4(sound ? light : vec3(0.0), 1.0) * pass.w;
}
