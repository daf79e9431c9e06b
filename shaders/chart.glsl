#pragma once
// Where a vertex lies in its part's baked picture. A flat part is seen from above; any other is unrolled.
uniform vec4 chart;  // a scale and an offset
uniform float unrolled;

vec2 charted(vec2 from_above, vec2 grain) {
    return mix(from_above, grain, unrolled) * chart.xy + chart.zw;
}

// The last texels at the playing surface's edge are partly what lies beyond it.
vec2 off_the_edge(vec2 point) {
    return point * min((SURFACE_RADIUS - 2.0) / length(point), 1.0);
}
