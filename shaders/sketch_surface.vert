// The reflections of surface.frag. Only the window's outline is too sharp to be spread from vertex to vertex.
#pragma include "camera.glsl"
#pragma include "chart.glsl"
#pragma include "light.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
out vec2 point, place;
out vec4 glare;   // and the share of the wood's own light that is left
out vec3 window;  // what it adds where it is seen
out vec3 pane;    // where that is in the window, once divided by the last

const float HAZE = 0.17;

void main() {
    point = p3d_Vertex.xy;
    place = charted(off_the_edge(point), point);
    vec3 ray = vec3(point - eye().xy, eye().z), way = normalize(ray);
    float shine = fresnel(way.z), north = p3d_ViewMatrixInverse[2].y < 0.0 ? 1.0 : -1.0;
    vec3 room = (room_light(way) + 0.12 * lamp_seen(p3d_Vertex.xyz, way, 0.25)) * (1.0 - 0.9 * HAZE)
        + wax_sheen(p3d_Vertex.xyz, way, 1.0) * HAZE;
    vec3 sky = (north > 0.0 ? WINDOW_GLARE : SOUTH_GLARE) * 0.92 * (1.0 - 0.9 * HAZE);
    glare = vec4(tamed(room * shine, 0.55), 1.0 - 0.8 * shine);
    window = tamed((room + sky) * shine, 0.55) - glare.rgb;

    vec3 image = vec3(north * eye().xy, -eye().z) - WINDOW;  // of the eye in the varnish
    ray.xy *= north;
    pane = vec3(image.xz * ray.y - image.y * ray.xz, ray.y);
    gl_Position = p3d_ViewProjectionMatrix * p3d_Vertex;
}
