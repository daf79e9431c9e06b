// Traces a piece exactly, so its outline is round and smooth at any size.
#pragma include "camera.glsl"
#pragma include "exposure.glsl"
#pragma include "finishes.glsl"
#pragma include "tone.glsl"
#pragma include "walls.glsl"
in vec3 aimed_at;
flat in vec4 middle, size, ground, wall, shading_wall, grain;
flat in mat3 turn, caster_turn;
flat in vec3 colour, lamp, window, to_lamp, to_window, caster_middle, caster_size, shading_middle, top_sky;
flat in vec2 wall_middle;
flat in float softness, presence, lit_on_top;
out vec4 result;
#pragma include "shading.glsl"

const float RUBBER = 1.0, BRASS = 2.0;  // as in game/view/discs.py
const float DEPTH_RANGE = 20000.0;      // pieces are sorted among themselves, always in front of the board
#ifdef HURRIED
const int HALVINGS = 4;
#else
const int HALVINGS = 6;
#endif

vec3 sight;
float nearest = DEPTH_RANGE;

vec3 diffuse_light(vec3 normal, float grounded, float lit) {
    return lamp * (lit * max(dot(normal, to_lamp) + 0.05, 0.0) / 1.05)
        + window * (max(dot(normal, to_window) + 0.1, 0.0) / 1.1)
        + (room_light(normal) * (0.65 + 0.35 * normal.z) + ground.rgb * (0.34 - 0.34 * normal.z)) * grounded;
}

vec4 glimpsed(vec3 shift) {
    vec3 way = sight * turn, origin = (aimed_at - middle.xyz - shift) * turn;
    float pass = nearest_pass(origin, way, size.xyz, HALVINGS);
    float cover = outline(origin + pass * way, size.xyz, softness);
    float along = first_hit(origin, way, size.xyz, pass);
    vec3 local = origin + along * way, point = aimed_at + along * sight;
    float metal = float(size.w == BRASS);
    cover *= clear_of_walls(point, -sight, wall, wall_middle, softness);
    cover *= mix(1.0, clamp(local.z / softness + 1.0, 0.0, 1.0), metal);  // half a cap is in its sleeve
    nearest = min(nearest, distance(point, eye()) - 2.0 * metal);

    vec3 softened = vec3(size.xy, min(max(size.z, 1.4 * softness), min(size.x, size.y)));
    vec3 shape_normal = normalize(from_core(local, softened)), halfway = normalize(to_lamp - sight) * turn;
    Finish finish = stained_wood(colour, grain, local, shape_normal, size.xyz, halfway, softness);
    if (size.w == RUBBER) {
        finish = rubber(colour, shape_normal);
    } else if (size.w == BRASS) {
        finish = brass(colour, grain.xy, local, shape_normal, softness);
    }
    vec3 normal = turn * normalize(finish.normal);

    // Near the ground a piece sees mostly its own shadow.
    float height = max(point.z - ground.w, 0.0);
    float grounded = mix(0.22 + 0.78 * smoothstep(0.0, 0.42 * size.x, height), 1.0, max(normal.z, 0.0));
    vec3 bounced = reflect(sight, normal);
    float curved = max(1.0 - smoothstep(0.97, 1.0, abs(shape_normal.z)), metal);
    float blur = finish.blur + 0.5 * curved * softness / softened.z;
#ifdef HURRIED
    float lit = lit_on_top;
    vec3 sky = top_sky * (1.0 - curved);
#else
    float lit = lamp_left(point, normal);
    vec3 sky = window_seen(point, bounced, blur);
#endif
    vec3 above = lit * lamp_seen(point, bounced, blur) + sky + room_light(bounced);
    vec3 mirrored = mix(ground.rgb * grounded * 0.8, above, smoothstep(-blur, blur, bounced.z));
    float shine = finish.gloss * min(fresnel(-dot(sight, normal)), 0.4);
    float brightest = mix(0.12, 1.0, curved);  // a glint may be bright, but a face must keep its colour
    vec3 glare = mix(tamed(mirrored * shine, brightest), tamed(mirrored, 4.0) * colour * finish.gloss, metal);

    vec3 seen = finish.colour * diffuse_light(normal, grounded, lit) * (1.0 - shine) + glare;
    return cover > 0.0 ? vec4(develop(seen), 1.0) * cover : vec4(0.0);
}

void main() {
    sight = normalize(aimed_at - eye());
    result = exposed(aimed_at) * presence;
    if (result.a < 0.004) {
        discard;
    }
    gl_FragDepth = nearest / DEPTH_RANGE;
}
