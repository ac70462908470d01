#include "games/dungeon/view/shaders.h"

#include <stdio.h>

#define STRING_OF(...) #__VA_ARGS__
#define STRING(...) STRING_OF(__VA_ARGS__)

// What reaches a point. The full preset asks at every pixel, and the low one at every corner.
#define SHINING                                                                               \
    "uniform vec4 places[LIGHTS];\n"                                                          \
    "uniform vec3 colours[LIGHTS];\n"                                                         \
    "uniform vec3 air[2];\n"                                                                  \
    "vec3 light_at(vec3 point, vec3 normal, float ambience) {\n"                              \
    "    vec3 light = air[0] * ambience * (0.8 + 0.2 * normal.z + 0.2 * normal.x);\n"         \
    "    for (int i = 0; i < LIGHTS; i++) {\n"                                                \
    "        vec3 way = places[i].xyz - point;\n"                                             \
    "        float squared = dot(way, way) + 0.001;\n"                                        \
    "        float within = max(1.0 - squared * places[i].w, 0.0);\n"                         \
    "        float facing = max(dot(normal, way) * inversesqrt(squared) * 0.8 + 0.2, 0.0);\n" \
    "        light += colours[i] * (within * within * facing / (1.0 + 0.35 * squared));\n"    \
    "    }\n"                                                                                 \
    "    return light;\n"                                                                     \
    "}\n"                                                                                     \
    "vec2 clearness_and_haze(float depth) {\n"                                                \
    "    float far = clamp((depth - FOG_START) / (RANGE - FOG_START), 0.0, 1.0);\n"           \
    "    float clear = (1.0 - far) * (1.0 - far) * (1.0 - 0.6 * far);\n"                      \
    "    return vec2(clear, (1.0 - clear) * (1.0 - 0.85 * far));\n"                           \
    "}\n"

static const char FACE_VERTEX[] =
    SHINING "layout(location = 0) in vec3 corner;\n"
            "layout(location = 1) in vec2 corner_place;\n"
            "layout(location = 2) in vec3 face_normal;\n"
            "layout(location = 3) in vec3 light_tint_rise;\n"
            "uniform vec3 eye;\n"
            "uniform mat3 axes;\n"
            "out vec3 place_rise;\n"
            "out vec4 carried;\n"
            "#if FULL\n"
            "flat out vec3 normal;\n"
            "flat out vec2 light_tint;\n"
            "#endif\n"
            "void main() {\n"
            "    vec3 clip = (corner - eye) * axes;\n"
            "    gl_Position = vec4(clip.xy, DEPTH(clip.z), clip.z);\n"
            "    place_rise = vec3(corner_place, light_tint_rise.z);\n"
            "#if FULL\n"
            "    carried = vec4(corner, clip.z);\n"
            "    normal = face_normal;\n"
            "    light_tint = light_tint_rise.xy;\n"
            "#else\n"
            "    vec2 fog = clearness_and_haze(clip.z);\n"
            "    vec3 light = light_at(corner, face_normal, light_tint_rise.x);\n"
            "    carried = vec4(light * light_tint_rise.y * fog.x, fog.y);\n"
            "#endif\n"
            "}\n";

// Powers are slow in software, so a square root and a parabola stand in for gamma and exposure.
static const char FACE_FRAGMENT[] =
    "precision highp float;\n" SHINING "uniform sampler2D image;\n"
    "uniform vec2 size;\n"
    "in vec3 place_rise;\n"
    "in vec4 carried;\n"
    "#if FULL\n"
    "flat in vec3 normal;\n"
    "flat in vec2 light_tint;\n"
    "#endif\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec4 texel = texture(image, place_rise.xy);\n"
    "#if DECAL\n"
    "    if (texel.a < 0.1) discard;\n"
    "    texel.rgb /= texel.a;\n"
    "#endif\n"
    "#if FULL\n"
    "    vec2 fog = clearness_and_haze(carried.w);\n"
    "    vec4 light = vec4(light_at(carried.xyz, normal, light_tint.x) * light_tint.y * fog.x, "
    "fog.y);\n"
    "#else\n"
    "    vec4 light = carried;\n"
    "#endif\n"
    "    vec2 off = gl_FragCoord.xy * size - 1.0;\n"
    "    float foot = min(0.35 + 0.93 * place_rise.z, 1.0);\n"
    "    vec3 c = texel.rgb * texel.rgb * (0.74 + 0.26 * texel.rgb) * light.rgb * foot;\n"
    "    c = sqrt(clamp((c + air[1] * light.a) * (1.0 - 0.3 * dot(off, off)), 0.0, 2.2));\n"
    "    result = vec4(c * (1.39 - 0.47 * c) - 0.03, 1.0);\n"
    "#if DECAL\n"
    "    result *= texel.a;\n"
    "#endif\n"
    "}\n";

static const char CARD_VERTEX[] = "layout(location = 0) in vec3 clip;\n"
                                  "layout(location = 1) in vec2 corner_place;\n"
                                  "layout(location = 2) in vec4 card_tint;\n"
                                  "layout(location = 3) in vec4 card_added;\n"
                                  "out vec2 place;\n"
                                  "flat out vec4 tint;\n"
                                  "flat out vec3 added;\n"
                                  "void main() {\n"
                                  "    gl_Position = vec4(clip.xy, DEPTH(clip.z), clip.z);\n"
                                  "    place = corner_place;\n"
                                  "    tint = card_tint * vec4(2.0, 2.0, 2.0, 1.0);\n"
                                  "    added = card_added.rgb;\n"
                                  "}\n";

static const char CARD_FRAGMENT[] = "precision highp float;\n"
                                    "uniform sampler2D image;\n"
                                    "in vec2 place;\n"
                                    "flat in vec4 tint;\n"
                                    "flat in vec3 added;\n"
                                    "out vec4 result;\n"
                                    "void main() {\n"
                                    "    vec4 texel = texture(image, place);\n"
                                    "    result = texel * tint + vec4(added * texel.a, 0.0);\n"
                                    "}\n";

static GLuint link(bool is_full, bool is_decal, const char *vertex, const char *fragment) {
    char definitions[512];
    snprintf(definitions, sizeof definitions,
             "#define LIGHTS %d\n#define FULL %d\n#define DECAL %d\n#define RANGE %f\n"
             "#define DEPTH(z) (%f * (z) - %f)\n"
             "#define FOG_START " STRING(FOG_START) "\n",
             MAX_LIGHTS, is_full, is_decal, (double)SIGHT_RANGE,
             (double)((CAMERA_FAR + CAMERA_NEAR) / (CAMERA_FAR - CAMERA_NEAR)),
             (double)(2 * CAMERA_FAR * CAMERA_NEAR / (CAMERA_FAR - CAMERA_NEAR)));
    return shader_link(definitions, vertex, fragment);
}

FaceShader face_shader_build(bool is_full, bool is_decal) {
    GLuint program = link(is_full, is_decal, FACE_VERTEX, FACE_FRAGMENT);
    return (FaceShader){program,
                        glGetUniformLocation(program, "eye"),
                        glGetUniformLocation(program, "axes"),
                        glGetUniformLocation(program, "size"),
                        glGetUniformLocation(program, "places"),
                        glGetUniformLocation(program, "colours"),
                        glGetUniformLocation(program, "air")};
}

void face_shader_use(const FaceShader *shader, const Camera *camera, const Lighting *lighting,
                     Vec2 size) {
    Vec3 axes[] = {vec3_scale(camera->right, 1 / camera->spread.x),
                   vec3_scale(camera->up, 1 / camera->spread.y), camera->forward};
    struct {
        Vec3 position;
        float inverse_area;
    } places[MAX_LIGHTS];
    float colours[MAX_LIGHTS][3] = {0};
    for (int i = 0; i < MAX_LIGHTS; i++) {
        Light light = i < lighting->count ? lighting->lights[i]
                                          : (Light){.position.z = 2 * MAP_REACH, .glow.radius = 1};
        places[i].position = light.position;
        places[i].inverse_area = 1 / (light.glow.radius * light.glow.radius);
        for (int channel = 0; channel < 3; channel++)
            colours[i][channel] = light.glow.colour[channel];
    }
    glUseProgram(shader->program);
    glUniform3f(shader->eye, camera->position.at.x, camera->position.at.y, camera->position.z);
    glUniformMatrix3fv(shader->axes, 1, GL_FALSE, (const GLfloat *)axes);
    glUniform2f(shader->size, 2 / size.x, 2 / size.y);
    glUniform4fv(shader->places, MAX_LIGHTS, (const GLfloat *)places);
    glUniform3fv(shader->colours, MAX_LIGHTS, colours[0]);
    glUniform3fv(shader->air, 2, (const GLfloat *)lighting->air);
}

GLuint card_shader_build(void) {
    return link(false, false, CARD_VERTEX, CARD_FRAGMENT);
}
