#version 150
// Many boxes in one draw call.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 pixels;  // left, top, width, height
in vec4 paint;
in vec4 edge;  // the corner radius; the outline's width or 0; which of the outline's sides this quad holds
out vec2 uv;
flat out vec4 tint;
flat out vec4 shape;

// The top and the bottom run from end to end, and the other two lie between them.
vec2 on_its_side(vec2 corner) {
    vec2 deep = min((max(edge.x, edge.y) + 1.0) / pixels.zw, 0.5);
    vec2 outer = edge.z < 1.5 ? corner * vec2(1.0, deep.y) : vec2(corner.x * deep.x, mix(deep.y, 1.0 - deep.y, corner.y));
    return mod(edge.z, 2.0) < 0.5 ? outer : 1.0 - outer;
}

void main() {
    uv = 0.5 + 0.5 * p3d_Vertex.xy;
    uv = edge.y > 0.0 ? on_its_side(uv) : uv;
    tint = paint;
    shape = vec4(pixels.zw, edge.xy);
    vec2 at = pixels.xy + uv * pixels.zw;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x, 0.0, -at.y, 1.0);
}
