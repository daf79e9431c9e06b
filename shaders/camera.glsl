#pragma once
uniform mat4 p3d_ViewMatrixInverse;
// The radians from one pixel of the finished picture to the next; how much of its own pixel a sample
// stands for; the radius of the aperture; and the distance in focus.
uniform vec4 optics;

vec3 eye() {
    return p3d_ViewMatrixInverse[3].xyz;
}

float pixel_at(vec3 point) {
    return optics.x * distance(point, eye());
}

// The millimetres that run together in the picture there: a pixel, or more out of focus.
float softness_at(vec3 point) {
    float depth = dot(eye() - point, p3d_ViewMatrixInverse[2].xyz);
    return length(vec2(1.15 * optics.x * depth, 1.5 * optics.z * (depth / optics.w - 1.0)));
}
