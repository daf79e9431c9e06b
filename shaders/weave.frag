// Shows the backdrop.
#pragma include "woven.glsl"
out vec4 result;

void main() {
    result = woven();
}
