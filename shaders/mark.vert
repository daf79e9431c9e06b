// One stroke of a mark: a level quad round the line from `start` to `end`.
#pragma include "camera.glsl"
#pragma include "tone.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 start;   // w: the length of the path before this stroke
in vec4 end;     // w: half the width
in vec4 joints;  // the mitre's normal at each end, or zero where the path stops
in vec4 colour;
in vec4 style;   // the length of a dash and its gap; whether this is an arrow's head
out vec2 place;  // along the stroke from its start, and across it
flat out vec4 stroke, mitres, ink;
flat out float head;

void main() {
    vec2 run = end.xy - start.xy;
    float span = length(run);
    vec2 along = span > 1e-4 ? run / span : vec2(1.0, 0.0);
    vec2 across = vec2(-along.y, along.x);
    vec3 anchor = p3d_Vertex.x < 0.0 ? start.xyz : end.xyz;
    float pixel = pixel_at(anchor) / max(abs(normalize(anchor - eye()).z), 0.1);
    vec2 corner = p3d_Vertex.xy * (end.w + 1.5 * pixel);

    place = corner + vec2(p3d_Vertex.x < 0.0 ? 0.0 : span, 0.0);
    stroke = vec4(span, end.w, start.w, style.x);
    mitres = vec4(joints.xy * mat2(along, across), joints.zw * mat2(along, across));
    ink = vec4(undeveloped(colour.rgb), colour.a);
    head = style.y;
    gl_Position = p3d_ViewProjectionMatrix * vec4(anchor + vec3(mat2(along, across) * corner, 0.0), 1.0);
}
