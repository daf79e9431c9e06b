#pragma include "sketch.glsl"
in vec2 place;
in vec3 glare;

void main() {
    result = shown(0.97 * lit_wood(place) + glare);
}
