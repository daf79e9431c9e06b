#pragma once
// Where a vertex lies in its part's baked picture. A flat part is seen from above; any other is unrolled.
uniform vec4 chart;  // a scale and an offset
uniform float unrolled;

vec2 charted(vec2 from_above, vec2 grain) {
    return mix(from_above, grain, unrolled) * chart.xy + chart.zw;
}
