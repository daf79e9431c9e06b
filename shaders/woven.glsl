#pragma once
// Each of the backdrop's tiles holds one pixel from every square block of the frame.
uniform sampler2D backdrop;
uniform vec3 tiles;  // a tile's width and height, and how many there are each way

vec4 woven() {
    vec2 block = floor(gl_FragCoord.xy * (1.0 / tiles.z));
    return texelFetch(backdrop, ivec2(block + (floor(gl_FragCoord.xy) - block * tiles.z) * tiles.xy), 0);
}
