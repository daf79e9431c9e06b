#pragma once
// Averages a piece over the time that the shutter was open. A pixel spends its few glimpses only on the
// moments when the piece was near it, so a long streak is as smooth as a short one.
flat in vec3 first_place;
flat in vec4 bend, across_bound, along_bound;
flat in float glimpses;

// The pixel, with the piece moved by `shift`. Nothing at all is zero.
vec4 glimpsed(vec3 shift);

// When, from 0 to 1, an ellipse that moves from one offset to another first covers a point, and for how long.
vec2 passing(vec3 point, vec3 from, vec3 to) {
    vec4 start = vec4(point - from, 1.0);
    vec2 miss = vec2(dot(across_bound, start), dot(along_bound, start));
    vec2 step = vec2(dot(across_bound.xyz, to - from), dot(along_bound.xyz, to - from)) + 1e-3;
    float nearest = dot(miss, step) / dot(step, step);
    miss -= nearest * step;
    float reach = sqrt(max(1.0 - dot(miss, miss), 0.0) / dot(step, step));
    vec2 times = clamp(nearest + vec2(-reach, reach), 0.0, 1.0);
    return vec2(times.x, times.y - times.x);
}

vec4 exposed(vec3 point) {
#ifdef STREAKED
    vec2 late = passing(point, vec3(0.0), bend.xyz), early = passing(point, bend.xyz, first_place);
    float late_share = late.y * bend.w, share = late_share + early.y * (1.0 - bend.w);
    vec4 sum = vec4(0.0);
    for (float glimpse = 0.5; glimpse < glimpses && share > 0.0; glimpse++) {
        float age = share * glimpse / glimpses;
        sum += glimpsed(age < late_share ? bend.xyz * (late.x + age / bend.w)
            : mix(bend.xyz, first_place, early.x + (age - late_share) / (1.0 - bend.w)));
    }
    return sum * share / glimpses;
#else
    return glimpsed(vec3(0.0));
#endif
}
