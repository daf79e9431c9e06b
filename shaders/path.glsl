#pragma once
// Where a piece was while the shutter was open: two straight legs, as offsets from where it is now.
#ifdef STREAKED
in vec4 earliest;
in vec4 turning_point;  // w is the share of the time that lies between it and now
#else
const vec4 earliest = vec4(0.0), turning_point = vec4(0.0);
#endif
flat out vec3 first_place;
flat out vec4 bend;
flat out vec4 across_bound, along_bound;  // with these, a point gives its place in an ellipse round the piece
flat out float glimpses;

vec3 halfway(vec3 centre) {
    return centre + 0.5 * earliest.xyz;
}

// The ellipse has these half axes, at right angles, in the plane of the quad. `image` may mirror the path.
void hand_on_path(mat3 image, vec3 middle, vec3 across, vec3 along, float pixel, float most) {
    first_place = image * earliest.xyz;
    bend = vec4(image * turning_point.xyz, turning_point.w);
    across_bound = vec4(across, -dot(across, middle)) / dot(across, across);
    along_bound = vec4(along, -dot(along, middle)) / dot(along, along);
    float travel = length(bend.xyz) + distance(bend.xyz, first_place);
    glimpses = clamp(ceil(travel / (1.5 * pixel)), 1.0, most);
}

// The middle of the path's shadow on an axis, and half its length.
vec2 path_along(vec3 axis) {
    vec3 places = vec3(0.0, dot(bend.xyz, axis), dot(first_place, axis));
    float least = min(min(places.y, places.z), 0.0), most = max(max(places.y, places.z), 0.0);
    return 0.5 * vec2(most + least, most - least);
}
