#pragma once
// A quad that faces the camera and just covers one piece, for the fragment shader to trace it in.
#pragma include "camera.glsl"
#pragma include "ground.glsl"
#pragma include "solid.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 centre;    // w tells one piece's grain from another's
in vec4 rotation;
in vec4 shape;     // radius, half the height, rounding, material
in vec4 paint;
out vec3 aimed_at;
flat out vec4 middle, size;
flat out mat3 turn;

void cover(vec3 place, mat3 turned, float margin) {
    middle = vec4(place, centre.w);
    size = shape;
    turn = turned;
    vec3 sight = normalize(place - eye());
    vec3 right = normalize(cross(sight, p3d_ViewMatrixInverse[1].xyz));
    vec3 up = cross(right, sight);
    vec2 reach = vec2(extent(right, turned[2], shape.xyz), extent(up, turned[2], shape.xyz));
    float perspective = 1.0 + 1.2 * shape.x / distance(place, eye());
    vec2 corner = p3d_Vertex.xy * (reach * perspective + softness_at(place) + margin);
    aimed_at = place + corner.x * right + corner.y * up;
    gl_Position = p3d_ViewProjectionMatrix * vec4(aimed_at, 1.0);
}
