in vec2 place;
flat in vec4 stroke, mitres, ink;
flat in float head;
out vec4 result;

// How far a measure taken in this direction changes from one pixel to the next.
float pixel(vec2 direction) {
    return max(length(vec2(dot(dFdx(place), direction), dot(dFdy(place), direction))), 1e-5);
}

void main() {
    float span = stroke.x, reach = stroke.y, period = stroke.w;
    vec2 offset = place - vec2(clamp(place.x, 0.0, span), 0.0);
    float gap = length(offset);
    float blur = pixel(gap > 1e-5 ? offset / gap : vec2(0.0, 1.0));
    float cover = clamp((reach - gap) / blur + 0.5, 0.0, 1.0) - clamp((-reach - gap) / blur + 0.5, 0.0, 1.0);

    float lengthwise = pixel(vec2(1.0, 0.0));
    float from_dash = abs(fract((stroke.z + place.x) / max(period, 1e-3) + 0.2) - 0.5) * period;
    cover *= period > 0.0 ? clamp((0.3 * period - from_dash) / lengthwise + 0.5, 0.0, 1.0) : 1.0;
    cover *= float(dot(place, mitres.xy) >= 0.0 && dot(place - vec2(span, 0.0), mitres.zw) <= 0.0);

    vec2 flank = normalize(vec2(reach, (span + 1e-4) * (place.y < 0.0 ? -1.0 : 1.0)));
    float arrow = clamp(0.5 - dot(place - vec2(span, 0.0), flank) / pixel(flank), 0.0, 1.0)
        * clamp(place.x / lengthwise + 1.0, 0.0, 1.0);

    result = vec4(ink.rgb, 1.0) * ink.a * mix(cover, arrow, head);
}
