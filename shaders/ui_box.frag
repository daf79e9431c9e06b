#version 150
// A rounded rectangle, or its outline, with edges that are smooth at any size.

flat in vec4 tint;
flat in vec4 shape;  // in pixels: width, height, corner radius, and the outline's width or 0
in vec2 uv;
out vec4 colour;

void main() {
    vec2 corner = (abs(uv - 0.5) - 0.5) * shape.xy + shape.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - shape.z;
    float hollow = shape.w > 0.0 ? clamp(0.5 - outside - shape.w, 0.0, 1.0) : 0.0;
    colour = vec4(tint.rgb, tint.a * (clamp(0.5 - outside, 0.0, 1.0) - hollow));
}
