#pragma once
// The lines that are inked on the playing surface.

// The share of a sample, this many pixels wide, that the nearest line covers.
float lines(vec2 point, float pixels) {
    float inverse = inversesqrt(dot(point, point)), radius = dot(point, point) * inverse;
    float ring = radius < 0.5 * (FIFTEEN_LINE + TEN_LINE) ? FIFTEEN_LINE
        : radius < 0.5 * (TEN_LINE + OUTER_LINE) ? TEN_LINE : OUTER_LINE;
    vec2 across = vec2(sqrt(0.5), point.x * point.y > 0.0 ? -sqrt(0.5) : sqrt(0.5));
    float off_ring = abs(radius - ring), off_quadrant = abs(dot(point, across));
    bool quadrant = off_quadrant < off_ring && abs(radius - 0.5 * (TEN_LINE + OUTER_LINE)) < 0.5 * (OUTER_LINE - TEN_LINE);
    vec2 gradient = quadrant ? across : point * inverse;
    float width = length(vec2(dot(dFdx(point), gradient), dot(dFdy(point), gradient))) * pixels + 0.04;
    vec2 edges = clamp((vec2(0.5, -0.5) * LINE_WIDTH - (quadrant ? off_quadrant : off_ring)) * (1.0 / width) + 0.5, 0.0, 1.0);
    return edges.x - edges.y;
}
