#pragma include "chart.glsl"
#pragma include "gloss.glsl"
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec2 grain;
out vec2 place;
out vec3 glare;

const float UNDERSIDE = TABLE_Z - TABLE_THICKNESS;

void main() {
    vec3 point = (p3d_ModelMatrix * p3d_Vertex).xyz;
    // The table's leg folds away while the top hides it, or it would be shaded for nothing.
    float slope = (length(eye().xy) - TABLE_RADIUS) / (eye().z - UNDERSIDE);
    if (point.z < UNDERSIDE - 1.0 && slope * (UNDERSIDE - FLOOR_Z) < TABLE_RADIUS - TABLE_FOOT_RADIUS - 10.0) {
        point = vec3(0.0, 0.0, UNDERSIDE);
    }
    place = charted(off_the_joints(p3d_Vertex.xy), grain);
    glare = broad_glare(point, p3d_Normal);
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
}
