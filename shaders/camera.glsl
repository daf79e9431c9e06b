#pragma once
uniform mat4 p3d_ViewMatrixInverse;
uniform float pixel_angle;  // radians from one pixel of the finished picture to the next

vec3 eye() {
    return p3d_ViewMatrixInverse[3].xyz;
}
