// Enlarges a small picture of the room, which is out of focus anyway.
#pragma include "sketch.glsl"
in vec2 place;

void main() {
    result = shown(lit_wood(place));
}
