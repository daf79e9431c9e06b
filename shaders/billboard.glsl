#pragma once
// A quad that faces the camera and just covers one piece on its path, for the fragment shader to trace it in.
#pragma include "camera.glsl"
#pragma include "ground.glsl"
#pragma include "path.glsl"
#pragma include "solid.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 centre;    // w tells one piece's grain from another's
in vec4 rotation;
in vec4 shape;     // radius, half the height, rounding, material
in vec4 paint;     // w is how far it has faded
out vec3 aimed_at;
flat out vec4 middle, size;
flat out mat3 turn;
flat out float softness, presence;

// `image` is a mirror, or nothing.
void cover(mat3 image, float margin) {
    vec3 place = image * centre.xyz;
    middle = vec4(place, centre.w);
    size = shape;
    turn = image * turning(rotation);
    softness = softness_at(place);
    presence = 1.0 - paint.w;
    // The quad's sides follow the piece's axis, which fits a leaning disc as closely as a level one.
    vec3 sight = normalize(place - eye());
    vec3 right = normalize(cross(sight, turn[2] + 0.01 * p3d_ViewMatrixInverse[1].xyz));
    vec3 up = cross(right, sight);
    vec2 reach = vec2(extent(right, turn[2], shape.xyz), extent(up, turn[2], shape.xyz));
    float range = distance(place, eye()), travel = length(earliest.xyz) + length(turning_point.xyz);
    reach = reach * (1.0 + 1.2 * shape.x / range) + softness + margin;

    // Seen edge on, a disc is squarer than an ellipse. Along a path, it is seen from a changing angle.
    float slack = 1.02 + 0.2 * length(cross(sight, turn[2])) * shape.y / reach.y + 0.6 * travel / range;
    hand_on_path(image, place, slack * reach.x * right, slack * reach.y * up, softness, 4.0);
    vec2 across = path_along(right), along = path_along(up);
    reach = (reach + vec2(across.y, along.y)) * (1.0 + 0.8 * travel / range);
    vec2 corner = vec2(across.x, along.x) + p3d_Vertex.xy * reach;
    aimed_at = place + corner.x * right + corner.y * up;
    gl_Position = p3d_ViewProjectionMatrix * vec4(aimed_at, 1.0);
}
