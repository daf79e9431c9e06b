#pragma include "camera.glsl"
uniform mat4 p3d_ViewProjectionMatrixInverse;
in vec2 place;
out vec4 result;
void main() {
    vec4 far = p3d_ViewProjectionMatrixInverse * vec4(place * 2.0 - 1.0, 0.0, 1.0);
    vec3 d = far.xyz / far.w - eye();
    float r = length(eye().xy - d.xy * eye().z / min(d.z, -1e-4));
    vec3 c = r < HOLE_RADIUS ? vec3(.5,.4,.25) : r < SURFACE_RADIUS ? vec3(.85,.68,.45) : r < RAIL_RADIUS ? vec3(.15,.1,.08) : r < RAIL_OUTSIDE ? vec3(.45,.22,.12) : vec3(.3,.2,.14);
    float l = abs(r - FIFTEEN_LINE * clamp(floor(r / FIFTEEN_LINE + .5), 1., 3.));
    result = vec4(c * smoothstep(0.3, 1.3, l), 1.0);
}
