// Traces a piece exactly, so its outline is round and smooth at any size.
#pragma include "camera.glsl"
#pragma include "eclipse.glsl"
#pragma include "light.glsl"
#pragma include "tone.glsl"
#pragma include "walls.glsl"
uniform sampler2D disc_grain;
in vec3 aimed_at;
flat in vec4 middle, size, ground;
flat in mat3 turn, caster_turn;
flat in vec3 colour, lamp, window, caster_middle, caster_size;
flat in vec2 cup;
out vec4 result;

const float RUBBER = 1.0, BRASS = 2.0;  // as in game/view/discs.py
const float GRAIN_SPAN = 160.0;
const vec3 BARE_WOOD = vec3(0.50, 0.36, 0.21);
const float DEPTH_RANGE = 20000.0;  // pieces are sorted among themselves, always in front of the board

struct Finish {
    vec3 colour, normal;
    float gloss, blur;
};

Finish painted_wood(vec3 local, vec3 normal, float softness) {
    vec2 lie = vec2(cos(2.4 * middle.w), sin(2.4 * middle.w));
    vec2 along = vec2(dot(local.xy, lie), dot(local.xy, vec2(-lie.y, lie.x)) + 0.45 * local.z);
    vec2 patch_place = fract(middle.w * vec2(0.7549, 0.5698)) * 0.7 + 0.15 + along / GRAIN_SPAN;
    vec2 wood = textureLod(disc_grain, patch_place, log2(softness * 1024.0 / GRAIN_SPAN) - 0.7).rg - 0.5;

    // The faces are slightly dished and the side slightly barrelled, as they come off the lathe.
    float out_by = length(local.xy) / (size.x - size.z);
    float dish = 0.3 * (1.0 - smoothstep(0.8 - softness / size.x, 0.9 + softness / size.x, out_by));
    normal += vec3(-local.xy / size.x * dish, 0.16 * local.z / size.y);
    normal.xy += vec2(-lie.y, lie.x) * wood.x * 0.035;

    float shoulder = 2.0 * abs(normal.z) * length(normal.xy);
    float rubbed = smoothstep(0.1, 0.45, wood.y - 0.2 * wood.x + 0.4 * (shoulder - 1.0));
    float pale = smoothstep(0.3, 0.8, colour.g);
    float grime = 0.26 * on_bar(out_by - 0.8, 0.06, 0.06 + softness / size.x);
    vec3 stained = colour * exp(mix(vec3(0.85), vec3(0.42, 0.56, 0.8), pale) * (wood.x - 0.08 - grime));
    float gloss = 0.95 + 0.7 * wood.x, blur = 0.1 + 0.15 * rubbed - 0.06 * wood.x;
    return Finish(mix(stained, BARE_WOOD, 0.16 * rubbed), normal, gloss, blur);
}

Finish rubber(vec3 normal) {
    return Finish(colour, normal, 0.75, 0.26);
}

// A round screw head, with its slot left wherever the screwdriver stopped.
Finish brass(vec3 local, vec3 normal, float softness) {
    float across = dot(local.xy, vec2(cos(1.9 * middle.w), sin(1.9 * middle.w)));
    float lit = 1.0 - 0.85 * on_bar(across, 0.4, 1.2 * softness) * smoothstep(0.8, 1.4, local.z);
    return Finish(0.38 * colour * colour * lit, normal, lit, 0.2);
}

// The share of the lamp that gets past another piece.
float lamp_left(vec3 point, float softness) {
    if (caster_size.x == 0.0) {
        return 1.0;
    }
    vec3 origin = (point - caster_middle) * caster_turn, way = normalize(LAMP - point) * caster_turn;
    return 1.0 - eclipse(origin, way, caster_size, LAMP_SPREAD, softness);
}

vec3 diffuse_light(vec3 point, vec3 normal, float grounded, float lit) {
    vec3 to_lamp = normalize(LAMP - point), to_window = normalize(WINDOW - point);
    vec3 lifted = point + 0.3 * normal;
    return lit * lamp * max(dot(normal, to_lamp) + 0.05, 0.0) / 1.05 * clear_of_walls(lifted, to_lamp, cup, 4.0)
        + window * max(dot(normal, to_window) + 0.1, 0.0) / 1.1 * clear_of_walls(lifted, to_window, cup, 14.0)
        + (room_light(normal) * (0.65 + 0.35 * normal.z) + ground.rgb * (0.34 - 0.34 * normal.z)) * grounded;
}

void main() {
    vec3 sight = normalize(aimed_at - eye());
    vec3 way = sight * turn, origin = (aimed_at - middle.xyz) * turn;
    float softness = softness_at(middle.xyz);
    float pass = nearest_pass(origin, way, size.xyz);
    float cover = outline(origin + pass * way, size.xyz, softness);
    float along = first_hit(origin, way, size.xyz, pass);
    vec3 local = origin + along * way, point = aimed_at + along * sight;
    float metal = float(size.w == BRASS);
    cover *= clear_of_walls(point, -sight, cup, softness);
    cover *= mix(1.0, clamp(local.z / softness + 1.0, 0.0, 1.0), metal);  // half a cap is in its sleeve
    if (cover < 0.004) {
        discard;
    }

    vec3 softened = vec3(size.xy, min(max(size.z, 1.4 * softness), min(size.x, size.y)));
    vec3 shape_normal = normalize(from_core(local, softened));
    Finish finish = painted_wood(local, shape_normal, softness);
    if (size.w == RUBBER) {
        finish = rubber(shape_normal);
    } else if (size.w == BRASS) {
        finish = brass(local, shape_normal, softness);
    }
    vec3 normal = turn * normalize(finish.normal);

    // Near the ground a piece sees mostly its own shadow.
    float height = max(point.z - ground.w, 0.0);
    float grounded = mix(0.22 + 0.78 * smoothstep(0.0, 0.42 * size.x, height), 1.0, max(normal.z, 0.0));
    vec3 bounced = reflect(sight, normal);
    float curved = max(1.0 - smoothstep(0.97, 1.0, abs(shape_normal.z)), metal);
    float blur = finish.blur + 0.5 * curved * softness / softened.z;
    float lit = lamp_left(point, softness);
    vec3 above = lit * lamp_seen(point, bounced, blur) + window_seen(point, bounced, blur)
        + room_seen(bounced, blur);
    vec3 mirrored = mix(ground.rgb * grounded * 0.8, above, smoothstep(-blur, blur, bounced.z));
    float shine = finish.gloss * min(fresnel(-dot(sight, normal)), 0.4);
    float brightest = mix(0.2, 2.0, curved);  // a glint may be bright, but a face must keep its colour
    vec3 glare = mix(tamed(mirrored * shine, brightest), tamed(mirrored, 4.0) * colour * finish.gloss, metal);

    vec3 seen = finish.colour * diffuse_light(point, normal, grounded, lit) * (1.0 - shine) + glare;
    result = vec4(develop(seen), 1.0) * cover;
    gl_FragDepth = (distance(point, eye()) - 2.0 * metal) / DEPTH_RANGE;
}
