// Shows the backdrop while only its first tile is drawn, by stretching that.
uniform sampler2D backdrop;
uniform vec3 tiles;  // a tile's width and height, and how many there are each way
out vec4 result;

void main() {
    vec2 texel = min(gl_FragCoord.xy / tiles.z, tiles.xy - 0.5);
    result = texture(backdrop, texel / (tiles.xy * tiles.z));
}
